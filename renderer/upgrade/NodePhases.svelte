<script lang="ts">
  import type { Health } from '#analyzer/objects/conditions.ts';
  import { shortVersion } from '#analyzer/objects/version.ts';
  import { stuckFirst, type Assessment, type NodePhase } from '#analyzer/upgrade/node-phases.ts';
  import NodeName from '../nodes/NodeName.svelte';
  import { getPane, getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import Table from '../ui/Table.svelte';
  import type { Column } from '../ui/table.ts';

  const { nodes }: { nodes: NodePhase[] } = $props();

  const ROW_HEIGHT = 32;
  const HEALTH: Record<Assessment, Health> = {
    Degraded: 'bad',
    Unavailable: 'warn',
    Progressing: 'busy',
    Excluded: 'warn',
    Outdated: 'unknown',
    Completed: 'ok',
  };

  const snapshot = getSnapshot();
  const pane = getPane();
  const rows = $derived(stuckFirst(nodes));
  const columns: Column<NodePhase>[] = [
    { title: 'Name', width: 170, grow: 3, text: ({ name }) => name, cell: nameCell },
    { title: 'Pool', width: 84, dropOrder: 2, text: ({ pool }) => pool },
    { title: 'Assessment', width: 108, text: ({ assessment }) => assessment, cell: assessmentCell },
    { title: 'Phase', width: 84, text: ({ phase }) => phase },
    { title: 'Version', width: 110, dropOrder: 1, text: ({ version }) => shortVersion(version ?? 'unknown') },
    { title: 'Message', width: 180, grow: 5, dropOrder: 3, text: ({ message }) => snapshot.withShortNames(message) },
  ];
</script>

{#snippet nameCell({ name }: NodePhase)}<NodeName {name} />{/snippet}
{#snippet assessmentCell({ assessment }: NodePhase)}<Badge health={HEALTH[assessment]} text={assessment} />{/snippet}

<div style:height="{(nodes.length + 1) * ROW_HEIGHT + 2}px">
  <Table
    label="Node phases"
    {rows}
    {columns}
    filter=""
    onopen={({ name }) => pane.show({ view: 'nodes', open: name })}
  />
</div>

<style>
  div {
    max-height: calc(100vh - 200px);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
</style>
