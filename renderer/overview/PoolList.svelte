<script lang="ts">
  import { HEALTH_ORDER } from '../../analyzer/objects/conditions.ts';
  import { nodeState, type ClusterNode } from '../../analyzer/objects/nodes.ts';
  import NodeConfig from '../nodes/NodeConfig.svelte';
  import NodeName from '../nodes/NodeName.svelte';
  import { getPane, getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';
  import Section from '../ui/Section.svelte';

  const NODES_SHOWN = 6;

  const pane = getPane();
  const { pools, nodes } = getSnapshot().report.cluster;
  const byHealth = nodes.toSorted((a, b) => HEALTH_ORDER[a.health] - HEALTH_ORDER[b.health]);
  const unpooled = byHealth.filter(({ pool }) => pool === '');

  /** A pool with nothing going on needs no more than its own line. */
  function notable(pool: string): ClusterNode[] {
    const members = byHealth.filter((node) => node.pool === pool);
    return members.some(({ health, update }) => health !== 'ok' || update.phase !== 'Done') ? members : [];
  }
</script>

{#snippet nodeRows(members: ClusterNode[])}
  {#each members.slice(0, NODES_SHOWN) as node (node.name)}
    {const standing = $derived(nodeState(node))}
    <li class="row node">
      <NodeName name={node.name} isLink />
      <NodeConfig {node} />
      <span class="toned" data-health={standing.health}>{standing.text}</span>
    </li>
  {/each}
  {#if members.length > NODES_SHOWN}
    <li class="node">
      <button class="link" onclick={() => pane.show({ view: 'nodes' })}>{members.length - NODES_SHOWN} more</button>
    </li>
  {/if}
{/snippet}

<Section title="Pools and nodes">
  {#if pools.length + nodes.length === 0}
    <p class="dim">Not in this snapshot</p>
  {:else}
    <ul class="card">
      {#each pools as pool (pool.name)}
        <li class="row">
          <strong class="clip"><ObjectLink ref={pool.ref} /></strong>
          <span class="dim grow">{pool.counts.updated} of {pool.counts.machines} updated</span>
          <Badge health={pool.health} text={pool.state} />
        </li>
        {@render nodeRows(notable(pool.name))}
      {/each}
      {#if pools.length > 0 && unpooled.length > 0}<li class="dim">In no pool</li>{/if}
      {@render nodeRows(unpooled)}
    </ul>
  {/if}
</Section>

<style>
  .node {
    padding-block: 5px;
  }
</style>
