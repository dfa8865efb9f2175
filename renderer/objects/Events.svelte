<script lang="ts">
  import { refKey, type ObjectRef } from '#analyzer/manifests/refs.ts';
  import type { ObjectEvents } from '#electron/service/resources/events.ts';
  import { getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';
  import Section from '../ui/Section.svelte';
  import { setHasAges } from './ages.ts';
  import LongText from './LongText.svelte';
  import { momentAbout } from './moment-about.ts';
  import ShowMore from './ShowMore.svelte';
  import When from './When.svelte';

  const { ref, found }: { ref: ObjectRef; found: ObjectEvents } = $props();

  const snapshot = getSnapshot();
  // An event's time comes from the table, which has left out those of unknown age.
  setHasAges(() => true);
  let limit = $state(8);
  let onlyWarnings = $state(false);
  const warnings = $derived(found.events.filter(({ type }) => type === 'Warning'));
  const events = $derived(onlyWarnings ? warnings : found.events);
</script>

<Section title="Events">
  {#snippet action()}
    {#if warnings.length > 0 && warnings.length < found.events.length}
      <label class="row dim">
        <input type="checkbox" bind:checked={onlyWarnings} /> Only warnings ({warnings.length})
      </label>
    {/if}
  {/snippet}
  {#if found.total === 0}
    <p class="dim">
      {found.collected ? 'None. A cluster keeps events for only a few hours.' : 'Not in this snapshot'}
    </p>
  {:else}
    <ul class="card">
      {#each events.slice(0, limit) as event (refKey(event.ref))}
        {const { type, reason, message, count, last, about, reporter } = $derived(event)}
        <li>
          <p class="row">
            <strong class="clip" title={reason}>{reason}</strong>
            {#if type === 'Warning'}<Badge health="warn" text={type} />{/if}
            {#if count && count > 1}<span class="dim fixed">{count.toLocaleString('en-US')} times</span>{/if}
            <span class="dim clip grow" title={reporter}>
              {#if about.name === ref.name}{snapshot.withShortNames(reporter)}{:else}<ObjectLink ref={about} />{/if}
            </span>
            {#if last !== null}<span class="fixed"><When time={last} about={momentAbout(about)} /></span>{/if}
          </p>
          <p class={['message', { dim: type !== 'Warning' }]}><LongText text={message} /></p>
        </li>
      {/each}
    </ul>
    <ShowMore bind:limit length={events.length} />
    {#if limit > events.length && found.total > found.events.length}
      <p class="dim">From the last {found.events.length} of {found.total.toLocaleString('en-US')} events</p>
    {/if}
  {/if}
</Section>

<style>
  strong {
    font-weight: 600;
  }
  .fixed {
    flex: none;
  }
  .message {
    margin-top: 2px;
    font-size: 12px;
  }
</style>
