<script lang="ts">
  import { refKey } from '#analyzer/manifests/refs.ts';
  import type { DependantGroup } from '#electron/service/resources/dependants.ts';
  import { getPane } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';
  import Section from '../ui/Section.svelte';
  import ShowMore from './ShowMore.svelte';

  const { group }: { group: DependantGroup } = $props();

  const pane = getPane();
  let limit = $state(8);
  const { title, kind, rows, total, query } = $derived(group);
</script>

<Section {title}>
  {#snippet action()}
    {#if query && total > 1}
      <button class="link" onclick={(event) => pane.follow({ view: 'resources', kind, ...query }, event)}>
        All {total.toLocaleString('en-US')} in a table
      </button>
    {/if}
  {/snippet}
  {#if total === 0}
    <p class="dim">None in this snapshot</p>
  {:else}
    <ul class="card">
      {#each rows.slice(0, limit) as { ref, health, status, counts } (refKey(ref))}
        <li class="row">
          <span class="clip grow"><ObjectLink {ref} /></span>
          <span class={['counts clip', status || health === 'ok' ? 'dim' : 'toned']} data-health={health}>
            {counts}
          </span>
          {#if status}<Badge health={health === 'ok' ? 'unknown' : health} text={status} />{/if}
        </li>
      {/each}
    </ul>
    <ShowMore bind:limit length={rows.length} />
    {#if limit > rows.length && total > rows.length}<p class="dim">The first {rows.length} of {total}</p>{/if}
  {/if}
</Section>

<style>
  li {
    padding-block: 5px;
  }
  .counts {
    max-width: 40%;
    font-size: 12px;
  }
</style>
