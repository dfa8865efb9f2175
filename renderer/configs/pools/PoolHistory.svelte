<script lang="ts">
  import { KINDS, refTo } from '#analyzer/manifests/refs.ts';
  import { configHash } from '#analyzer/objects/configs.ts';
  import { shortVersion } from '#analyzer/objects/version.ts';
  import { api } from '../../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../../state/context.ts';
  import { load } from '../../state/loading.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import ObjectLink from '../../ui/ObjectLink.svelte';
  import Section from '../../ui/Section.svelte';
  import HowToObtain from '../choose/HowToObtain.svelte';
  import ActionBadge from '../entry/ActionBadge.svelte';

  const { pool }: { pool: string } = $props();

  const NODES_NAMED = 6;

  const snapshot = getSnapshot();
  const pane = getPane();
  const history = load(() => api.poolHistory(snapshot.report.id, pool));
</script>

{#snippet nodeList(lead: string, names: string[])}
  {#if names.length > 0}
    <p class="nodes">
      <span class="dim">{lead}</span>
      {#each names.slice(0, NODES_NAMED) as name (name)}<ObjectLink ref={refTo(KINDS.node, name)} />{/each}
      {#if names.length > NODES_NAMED}<span class="dim">and {names.length - NODES_NAMED} more</span>{/if}
    </p>
  {/if}
{/snippet}

<Section title="History">
  <Loaded from={history} what="the history">
    {#snippet children({ items, merge })}
      <ol class="card">
        {#each items as { name, missing, createdAt, release, isTarget, nodes, arriving, step } (name)}
          {const age = $derived(snapshot.age(createdAt))}
          <li>
            <p class="row">
              <code><ObjectLink ref={refTo(KINDS.config, name)} text={configHash(name)} /></code>
              {#if isTarget}<Badge health="busy" text="target" />{/if}
              {#if missing}<Badge health="warn" text="missing" />{/if}
              <span class="dim grow clip">
                {[shortVersion(release), age && `${age} old`].filter(Boolean).join(' · ')}
              </span>
              {#if step}<ActionBadge action={step.action} />{/if}
            </p>
            {#if step}
              <button
                class="link"
                title="Diff {configHash(step.from)} → {configHash(name)}"
                onclick={(event) => pane.follow({ view: 'config-diff', pair: { from: step.from, to: name } }, event)}
              >
                {step.summary}
              </button>
            {/if}
            {@render nodeList('Current on', nodes)}
            {@render nodeList('Desired by', arriving)}
            {#if missing}
              <details>
                <summary>How to obtain it</summary>
                <HowToObtain {name} />
              </details>
            {/if}
          </li>
        {/each}
      </ol>
      <p class={['note', merge.outcome === 'different' ? 'toned' : 'dim']} data-health="warn">{merge.text}</p>
      {#if items.length > 2}
        <p class="dim">They are in the order of rendering. A pool that was reverted returns to an older config.</p>
      {/if}
    {/snippet}
  </Loaded>
</Section>

<style>
  .nodes {
    display: flex;
    flex-wrap: wrap;
    column-gap: 10px;
  }
  .note {
    margin-top: 6px;
  }
  summary {
    cursor: pointer;
  }
</style>
