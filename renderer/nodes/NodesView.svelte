<script lang="ts">
  import { failingConditions, HEALTH_ORDER } from '#analyzer/objects/conditions.ts';
  import { PHASE_HEALTH, type ClusterNode } from '#analyzer/objects/nodes.ts';
  import ObjectTable from '../objects/ObjectTable.svelte';
  import { getCheckup, getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import Section from '../ui/Section.svelte';
  import { byName, type Column } from '../ui/table.ts';
  import { failingPodsOn, failsItsPods, PODS_FAIL } from './failing-pods.ts';
  import LoneHosts from './LoneHosts.svelte';
  import NodeConfig from './NodeConfig.svelte';
  import NodeName from './NodeName.svelte';
  import NodeUpdate from './NodeUpdate.svelte';

  const { open }: { open?: string } = $props();

  const snapshot = getSnapshot();
  const { cluster } = snapshot.report;
  const checkup = getCheckup();
  const nodes = $derived(
    cluster.nodes
      .toSorted(byName)
      .map((node): ClusterNode => (failsItsPods(node.name, checkup.value) ? { ...node, health: 'bad' } : node)),
  );
  const columns: Column<ClusterNode>[] = [
    { title: 'Name', width: 170, grow: 4, text: ({ name }) => name, cell: nameCell },
    {
      title: 'Status',
      width: 156,
      text: ({ status, cordoned }) => (cordoned ? `${status} (cordoned)` : status),
      cell: statusCell,
    },
    ...(snapshot.report.held.includes('pods')
      ? [
          {
            title: 'Failing pods',
            width: 104,
            dropOrder: 35,
            text: ({ name }: ClusterNode) => String(failingPodsOn(name, checkup.value) || ''),
            sortBy: ({ name }: ClusterNode) => -failingPodsOn(name, checkup.value),
          },
        ]
      : []),
    { title: 'Pool', width: 84, dropOrder: 30, text: ({ pool }) => pool },
    {
      title: 'Update',
      width: 90,
      text: ({ update }) => update.phase,
      sortBy: ({ update }) => HEALTH_ORDER[PHASE_HEALTH[update.phase]],
      cell: phaseCell,
    },
    {
      title: 'Config',
      width: 146,
      dropOrder: 40,
      text: ({ update }) => `${update.currentConfig} → ${update.desiredConfig}`,
      cell: configCell,
    },
    { title: 'Kubelet', width: 84, dropOrder: 20, text: ({ kubeletVersion }) => kubeletVersion.replace(/\+.*/, '') },
    {
      title: 'Age',
      width: 84,
      dropOrder: 10,
      text: ({ createdAt }) => snapshot.age(createdAt),
      sortBy: ({ createdAt }) => -(createdAt ?? 0),
    },
  ];

  function factsOf(node: ClusterNode): [string, string][] {
    const facts: [string, string][] = [
      ['Name', node.name],
      ['Roles', node.roles.join(', ')],
      ['Address', node.internalIp],
      ['OS', node.osImage],
      ['Kernel', node.kernelVersion],
      ['Kubelet', node.kubeletVersion],
      ['Runtime', node.containerRuntime],
    ];
    return facts.filter(([, value]) => value);
  }
</script>

{#snippet nameCell({ name }: ClusterNode)}<NodeName {name} />{/snippet}
{#snippet configCell(node: ClusterNode)}<NodeConfig {node} />{/snippet}
{#snippet phaseCell({ update }: ClusterNode)}<Badge health={PHASE_HEALTH[update.phase]} text={update.phase} />{/snippet}

{#snippet statusCell(node: ClusterNode)}
  {const [pressure] = $derived(node.ready ? failingConditions(node) : [])}
  {#if node.ready && !pressure && failsItsPods(node.name, checkup.value)}
    <Badge health="bad" text={node.cordoned ? 'Pods fail' : PODS_FAIL} />
  {:else}
    <Badge health={node.ready && !pressure ? 'ok' : 'bad'} text={pressure?.type ?? node.status.replace(/,.*/, '')} />
  {/if}
  {#if node.cordoned}<Badge health="warn" text="Cordoned" />{/if}
{/snippet}

{#if nodes.length === 0}
  <LoneHosts />
{:else}
  <ObjectTable
    view="nodes"
    noun="node"
    rows={nodes}
    {columns}
    {open}
    comparison={(a, b) => ({ view: 'object-diff', a: a.ref, b: b.ref })}
  >
    {#snippet facts(node)}
      {#key node.name}<NodeUpdate {node} />{/key}
      <Section title="Node">
        <dl class="facts">
          {#each factsOf(node) as [label, value] (label)}
            <dt>{label}</dt>
            <dd>{value}</dd>
          {/each}
        </dl>
      </Section>
    {/snippet}
  </ObjectTable>
{/if}
