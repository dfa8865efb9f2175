<script lang="ts">
  import { waitingFor } from '#analyzer/machine-config/waiting.ts';
  import { PHASE_HEALTH } from '#analyzer/objects/nodes.ts';
  import { getSnapshot } from '../../state/context.ts';
  import Badge from '../../ui/Badge.svelte';
  import ObjectLink from '../../ui/ObjectLink.svelte';
  import Section from '../../ui/Section.svelte';

  const { pool }: { pool: string } = $props();

  const snapshot = getSnapshot();
  const { cluster } = snapshot.report;
  const groups = $derived(
    Map.groupBy(
      cluster.nodes.filter((node) => node.pool === pool && node.update.phase !== 'Done'),
      (node) => waitingFor(node, cluster),
    ),
  );
</script>

{#if groups.size > 0}
  <Section title="What its nodes are waiting for">
    <ul class="card">
      {#each groups as [reason, nodes] (reason)}
        {const phase = $derived(nodes[0]?.update.phase ?? 'Unknown')}
        <li>
          <p class="names">
            <Badge health={PHASE_HEALTH[phase]} text={phase} />
            {#each nodes as { ref, name } (name)}<ObjectLink {ref} />{/each}
          </p>
          {snapshot.withShortNames(reason)}
        </li>
      {/each}
    </ul>
  </Section>
{/if}

<style>
  .names {
    display: flex;
    flex-wrap: wrap;
    column-gap: 10px;
  }
</style>
