<script lang="ts">
  import { HEALTH_ORDER } from '#analyzer/objects/conditions.ts';
  import { configHash, pendingStepOfPool } from '#analyzer/objects/configs.ts';
  import type { Pool } from '#analyzer/objects/pools.ts';
  import ObjectTable from '../../objects/ObjectTable.svelte';
  import { getPane, getSnapshot } from '../../state/context.ts';
  import Badge from '../../ui/Badge.svelte';
  import Missing from '../../ui/Missing.svelte';
  import Section from '../../ui/Section.svelte';
  import SectionTabs from '../../ui/SectionTabs.svelte';
  import type { Column } from '../../ui/table.ts';
  import PoolHistory from './PoolHistory.svelte';
  import PoolNodes from './PoolNodes.svelte';

  const { open }: { open?: string } = $props();

  const pane = getPane();
  const { pools } = getSnapshot().report.cluster;
  const countColumn = (title: string, count: keyof Pool['counts'], dropOrder: number): Column<Pool> => ({
    title,
    width: 88,
    dropOrder,
    text: ({ counts }) => `${counts[count]} of ${counts.machines}`,
    sortBy: ({ counts }) => counts[count],
  });
  const columns: Column<Pool>[] = [
    { title: 'Name', width: 110, grow: 1.5, text: ({ name }) => name },
    {
      title: 'State',
      width: 96,
      text: ({ state }) => state,
      sortBy: ({ health }) => HEALTH_ORDER[health],
      cell: stateCell,
    },
    countColumn('Updated', 'updated', 60),
    countColumn('Ready', 'ready', 10),
    countColumn('Degraded', 'degraded', 20),
    {
      title: 'Config',
      width: 160,
      dropOrder: 30,
      text: ({ currentConfig, targetConfig }) => `${currentConfig} → ${targetConfig}`,
      cell: configCell,
    },
  ];
</script>

{#snippet tabs()}<SectionTabs view="pools" />{/snippet}
{#snippet stateCell({ health, state }: Pool)}<Badge {health} text={state} />{/snippet}
{#snippet configCell(pool: Pool)}
  <code class="dim">
    {configHash(pool.currentConfig)}{pendingStepOfPool(pool) ? ` → ${configHash(pool.targetConfig)}` : ''}
  </code>
{/snippet}

{#if pools.length === 0}
  <div class="column">
    <div class="toolbar">{@render tabs()}</div>
    <Missing what="pools" resource="machineconfigpools" />
  </div>
{:else}
  <ObjectTable view="pools" noun="pool" rows={pools} {columns} {open} {tabs}>
    {#snippet facts(pool)}
      {const pair = $derived(pendingStepOfPool(pool))}
      <Section title="Rollout">
        {#snippet action()}
          {#if pair}<button class="link" onclick={(event) => pane.follow({ view: 'config-diff', pair }, event)}>
              Diff current → target
            </button>{/if}
        {/snippet}
        <p>
          {pool.counts.updated} of {pool.counts.machines} nodes updated, {pool.counts.ready} ready, {pool.counts
            .degraded} degraded.
          {#if pool.paused}The pool is paused.{/if}
        </p>
      </Section>
      {#key pool.name}<PoolHistory pool={pool.name} />{/key}
      <PoolNodes pool={pool.name} />
    {/snippet}
  </ObjectTable>
{/if}
