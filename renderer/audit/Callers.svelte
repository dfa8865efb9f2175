<script lang="ts">
  import { REQUEST_COUNT, type Callers } from '#analyzer/audit/callers.ts';
  import { describeCallers } from '#analyzer/audit/tables.ts';
  import { refTo } from '#analyzer/manifests/refs.ts';
  import ShowMore from '../objects/ShowMore.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';

  const { found, withApis = false }: { found: Callers; withApis?: boolean } = $props();

  let limit = $state(12);
</script>

<p class="dim">{describeCallers(found)}</p>
{#if found.callers.length > 0}
  <ul class="card">
    {#each found.callers.slice(0, limit) as { user, agent, count, verbs, apis: [main = '', ...others] }, position (position)}
      <li>
        <strong>{count.toLocaleString('en-US')}</strong>
        <span class="wrap">{user}</span>
        <span class="dim detail">
          {agent} · {verbs.join(', ')}
          {#if withApis}
            · <ObjectLink ref={refTo(REQUEST_COUNT, main)} />{others.length > 0 ? ` and ${others.length} more` : ''}
          {/if}
        </span>
      </li>
    {/each}
  </ul>
  <ShowMore bind:limit length={found.callers.length} />
{/if}

<style>
  ul {
    margin-top: 6px;
  }
  li {
    display: grid;
    grid-template-columns: 72px minmax(0, 1fr);
    column-gap: 12px;
    padding-block: 5px;
  }
  strong {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    text-align: right;
  }
  .detail {
    grid-column: 2;
    font-size: 12px;
  }
</style>
