<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { describeRef } from '#analyzer/manifests/refs.ts';
  import { formatFieldPath } from '#analyzer/text/json.ts';
  import type { TimelineEntry } from '#analyzer/timeline/entry.ts';
  import { describeExtent, formatGap } from '#analyzer/timeline/wording.ts';
  import MomentLink from '../logs/moment/MomentLink.svelte';
  import { api } from '../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import type { Route } from '../state/routes.ts';
  import CitationLink from '../ui/CitationLink.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';
  import Section from '../ui/Section.svelte';
  import Glyph from './Glyph.svelte';
  import { timeText, type Dating } from './times.ts';

  interface Props {
    entry: TimelineEntry;
    dating: Dating;
    /** Without it, the entry is not one of the timeline's own, and has no neighbours to show. */
    onreveal?: (entry: TimelineEntry) => void;
    onclose: () => void;
  }

  const { entry, dating, onreveal, onclose }: Props = $props();

  const snapshot = getSnapshot();
  const pane = getPane();
  const context = load(async () => {
    const { id } = entry;
    return onreveal && { id, ...(await api.timelineContext(snapshot.report.id, id)) };
  });
  const around = $derived(context.value?.id === entry.id ? context.value : undefined);
  const extent = $derived(describeExtent(entry));
  const links = $derived.by(() => {
    const { findingId, configs, object, event, place, request, change, lane, at } = entry;
    const all: [string, Route | false | undefined][] = [
      ['Open the finding', findingId !== undefined && { view: 'findings', open: findingId }],
      ['Diff with the config before', configs && { view: 'config-diff', pair: configs }],
      ['Logs of the pod', lane === 'restarts' && object && { view: 'logs', pod: object, time: at }],
      ['Open the event', event && { view: 'object', ref: event }],
      ['Open the request', request && { view: 'source', ...request }],
      ['Open the source', place && !change?.paths.length && { view: 'source', ...place }],
    ];
    return all.flatMap(([text, route]) => (route ? { text, route } : []));
  });
</script>

{#snippet neighbours(others: TimelineEntry[], word: string)}
  <ul class="card">
    {#each others as other (other.id)}
      <li>
        <button class="neighbour" onclick={() => onreveal?.(other)}>
          <span class="dim">{formatGap(Math.abs(other.at - entry.at))} {word}</span>
          <span class="link wrap">{snapshot.withShortNames(other.title)}</span>
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

<section class="scroll detail" aria-label="Entry">
  <header class="row">
    <Glyph health={entry.health} />
    <h2 class="wrap grow">{snapshot.withShortNames(entry.title)}</h2>
    <button class="icon-button" aria-label="Close entry" onclick={onclose}><X size={14} /></button>
  </header>
  <p>
    {#if dating.isDated && !entry.approximate}
      <MomentLink time={entry.at} />
    {:else}
      {timeText(dating, entry.at, entry.approximate)}
    {/if}
    <span class="dim">{extent && `· ${extent}`} {entry.approximate ? '· from a pasted age' : ''}</span>
  </p>
  <p class="links">
    {#if entry.object}<span class="wrap">
        <ObjectLink ref={entry.object} text={snapshot.withShortNames(describeRef(entry.object))} />
      </span>{/if}
    {#each links as { text, route } (text)}
      <button class="link" onclick={(event) => pane.follow(route, event)}>{text}</button>
    {/each}
  </p>
  {#if entry.change}
    {const { fields, paths, user } = $derived(entry.change)}
    <p class="wrap">
      {#if entry.object && entry.place && paths.length > 0}
        It has set
        {#each paths as field, position (position)}
          {position > 0 ? ', ' : ''}<CitationLink
            citation={{ source: entry.place.source, object: entry.object, field, line: null }}
            text={formatFieldPath(field)}
          />
        {/each}{fields.length > paths.length ? ' and more' : ''}.
        <span class="dim">
          The object records the client and its last write, not {user ? '' : 'the user or '}the old values.
        </span>
      {:else}
        {entry.detail}
      {/if}
    </p>
  {/if}
  {#if context.error}<p class="wrap toned" data-health="bad" role="alert">{context.error}</p>{/if}
  {#if around && around.followedBy.length > 0}
    <Section title="Followed by">
      {@render neighbours(around.followedBy, 'later')}
      <p class="dim">Nearness in time is a lead, and no proof of cause.</p>
    </Section>
  {/if}
  {#if around && !entry.change}
    <Section title="Changed just before">
      {#if around.changesBefore.length > 0}
        {@render neighbours(around.changesBefore, 'earlier')}
      {:else}
        <p class="dim">This snapshot records no change in the day before.</p>
      {/if}
    </Section>
  {/if}
  {#if entry.detail && !entry.change}
    <Section title="What it says"><pre class="wrap">{entry.detail}</pre></Section>
  {/if}
</section>

<style>
  .detail {
    height: 100%;
    padding: 8px 14px 14px;
  }
  .detail :global(section) {
    margin-top: 12px;
  }
  h2 {
    font-size: 13px;
    font-weight: 600;
  }
  p {
    margin-top: 4px;
    white-space: normal;
  }
  .links {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
  }
  .links .wrap {
    white-space: normal;
  }
  .card > li {
    padding: 4px 10px;
  }
  .neighbour {
    display: grid;
    grid-template-columns: 112px minmax(0, 1fr);
    gap: 8px;
    width: 100%;
  }
</style>
