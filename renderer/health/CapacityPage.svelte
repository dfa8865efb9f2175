<script lang="ts">
  import { pinOfCapacity } from '#analyzer/casework/answers.ts';
  import { KINDS, refKey, refTo } from '#analyzer/manifests/refs.ts';
  import {
    COLLECT_CAPACITY,
    describeCapacity,
    describeOtherResources,
    percentOf,
    RESOURCES,
  } from '#analyzer/profile/capacity-text.ts';
  import type { Capacity, Consumer, NodeCapacity } from '#analyzer/profile/capacity.ts';
  import PinButton from '../casework/PinButton.svelte';
  import NodeName from '../nodes/NodeName.svelte';
  import { api } from '../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import CitationMark from '../ui/CitationMark.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';
  import type { Column } from '../ui/table.ts';
  import Tabs from '../ui/Tabs.svelte';
  import CapacityDetail from './CapacityDetail.svelte';
  import HealthTable from './HealthTable.svelte';
  import NotCollected from './NotCollected.svelte';
  import type { HealthRoute } from './route.ts';
  import UsageBar from './UsageBar.svelte';

  const { route }: { route: HealthRoute } = $props();

  type Row = Consumer & { name: string };
  const LISTS = [
    { id: 'nodes', title: 'Nodes' },
    { id: 'namespaces', title: 'Namespaces' },
    { id: 'workloads', title: 'Workloads' },
    { id: 'pods', title: 'Pods' },
  ] as const;

  const pane = getPane();
  const snapshot = getSnapshot();
  const loading = load(() => api.clusterCapacity(snapshot.report.id, null));
  const list = $derived(LISTS.find(({ id }) => id === route.list)?.id ?? 'nodes');
  const hasPods = $derived(loading.value?.hasPods ?? false);
  const requests = $derived(loading.value?.atLeast && hasPods ? 'requests, at least' : 'requests');
  const consumers = $derived(
    list === 'nodes' ? [] : (loading.value?.[list] ?? []).map((each): Row => ({ ...each, name: refKey(each.ref) })),
  );
  const greatest = $derived({
    cpu: consumers.reduce((most, row) => Math.max(most, row.cpuRequestsMillicores), 0),
    memory: consumers.reduce((most, row) => Math.max(most, row.memoryRequestsBytes), 0),
  });

  function requestsOn(node: NodeCapacity, resource: 'cpu' | 'memory'): string {
    const { format, requests, allocatable } = RESOURCES[resource];
    const whole = node[allocatable];
    return (hasPods ? format(node[requests]) : '?') + (whole === null ? '' : ` of ${format(whole)}`);
  }

  const limitsColumn = (resource: 'cpu' | 'memory'): Column<NodeCapacity | Row> => {
    const { title, format, limits } = RESOURCES[resource];
    const text = (row: NodeCapacity | Row): string => (hasPods ? format(row[limits]) : '?');
    return { title: `${title} limits`, width: 108, dropOrder: 10, text, sortBy: (row) => row[limits] };
  };
  const nodeColumns: Column<NodeCapacity>[] = $derived([
    { title: 'Node', width: 130, grow: 3, text: ({ name }) => name, cell: nodeCell },
    { title: 'Roles', width: 150, dropOrder: 5, text: ({ roles }) => roles.join(', ') },
    {
      title: 'Pods',
      width: 84,
      dropOrder: 20,
      text: ({ pods, podsAllocatable }) => `${hasPods ? pods : '?'}${podsAllocatable ? ` of ${podsAllocatable}` : ''}`,
      sortBy: ({ pods }) => pods,
    },
    ...(['cpu', 'memory'] as const).flatMap((resource): Column<NodeCapacity>[] => [
      {
        title: `${RESOURCES[resource].title} ${requests}`,
        width: 250,
        grow: 5,
        text: (node) => requestsOn(node, resource),
        sortBy: (node) => percentOf(node[RESOURCES[resource].requests], node[RESOURCES[resource].allocatable]) ?? 0,
        cell: resource === 'cpu' ? nodeCpu : nodeMemory,
      },
      limitsColumn(resource),
    ]),
  ]);
  const consumerColumns: Column<Row>[] = $derived([
    { title: 'Name', width: 180, grow: 5, text: ({ ref }) => snapshot.withShortNames(ref.name) },
    ...(list === 'namespaces'
      ? []
      : [{ title: 'Namespace', width: 160, grow: 4, dropOrder: 30, text: ({ ref }: Row) => ref.namespace }]),
    ...(list === 'pods'
      ? []
      : [
          {
            title: 'Pods',
            width: 60,
            dropOrder: 20,
            text: ({ pods }: Row) => `${pods}`,
            sortBy: ({ pods }: Row) => pods,
          },
        ]),
    ...(['cpu', 'memory'] as const).flatMap((resource): Column<Row>[] => [
      {
        title: `${RESOURCES[resource].title} requests`,
        width: 150,
        grow: 3,
        text: (row) => RESOURCES[resource].format(row[RESOURCES[resource].requests]),
        sortBy: (row) => row[RESOURCES[resource].requests],
        cell: resource === 'cpu' ? consumerCpu : consumerMemory,
      },
      limitsColumn(resource),
    ]),
  ]);
</script>

{#snippet nodeCell({ name }: NodeCapacity)}<NodeName {name} />{/snippet}
{#snippet nodeBar(node: NodeCapacity, resource: 'cpu' | 'memory')}
  {const { requests, allocatable } = $derived(RESOURCES[resource])}
  <UsageBar
    amount={node[requests]}
    whole={hasPods ? node[allocatable] : null}
    text={requestsOn(node, resource)}
    isShare
  />
{/snippet}
{#snippet nodeCpu(node: NodeCapacity)}{@render nodeBar(node, 'cpu')}{/snippet}
{#snippet nodeMemory(node: NodeCapacity)}{@render nodeBar(node, 'memory')}{/snippet}
{#snippet consumerBar(row: Row, resource: 'cpu' | 'memory')}
  {const { requests, format } = $derived(RESOURCES[resource])}
  <UsageBar amount={row[requests]} whole={greatest[resource]} text={format(row[requests])} />
{/snippet}
{#snippet consumerCpu(row: Row)}{@render consumerBar(row, 'cpu')}{/snippet}
{#snippet consumerMemory(row: Row)}{@render consumerBar(row, 'memory')}{/snippet}

{#snippet controls()}
  <Tabs
    label="Requests by"
    tabs={[...LISTS]}
    current={list}
    onchoose={(list) => pane.show({ view: 'health', page: 'capacity', list })}
  />
  {#if loading.value}<PinButton target={pinOfCapacity(loading.value)} />{/if}
{/snippet}

{#snippet total(capacity: Capacity)}
  <strong>{describeCapacity(capacity)}</strong>
  <span class="dim">
    {capacity.notCollected.join(' ')}
    {#if capacity.notCollected.length > 0}For all of it, ask for <code>{COLLECT_CAPACITY}</code>.{/if}
  </span>
{/snippet}

<Loaded from={loading} what="the capacity">
  {#snippet children(capacity)}
    {#if capacity.nodes.length === 0}
      <NotCollected what="nodes, and no pods with their requests" command={COLLECT_CAPACITY} />
    {:else if list === 'nodes'}
      <HealthTable
        {route}
        noun="node"
        rows={capacity.nodes}
        columns={nodeColumns}
        titleOf={({ name }) => name}
        {controls}
      >
        {#snippet summary()}{@render total(capacity)}{/snippet}
        {#snippet detail(node)}
          <dl class="facts">
            <dt>Node</dt>
            <dd><ObjectLink ref={refTo(KINDS.node, node.name)} /> {node.status}</dd>
            {#each [['CPU', requestsOn(node, 'cpu')], ['Memory', requestsOn(node, 'memory')], ...describeOtherResources(node)] as [label, text] (label)}
              <dt>{label}</dt>
              <dd>{text} <CitationMark citation={node.evidence} /></dd>
            {/each}
          </dl>
          <CapacityDetail pods={capacity.pods.filter((pod) => pod.node === node.name)} />
        {/snippet}
      </HealthTable>
    {:else}
      <HealthTable
        {route}
        noun={list.slice(0, -1)}
        rows={consumers}
        columns={consumerColumns}
        titleOf={({ ref }) => `${ref.kind} ${ref.name}`}
        {controls}
      >
        {#snippet summary()}{@render total(capacity)}{/snippet}
        {#snippet empty()}<NotCollected what="pods with their requests" command={COLLECT_CAPACITY} />{/snippet}
        {#snippet detail({ ref, name })}
          {#if list === 'workloads'}<ObjectLink {ref} />{/if}
          <CapacityDetail
            pods={capacity.pods.filter((pod) =>
              list === 'namespaces'
                ? pod.ref.namespace === ref.name
                : refKey(list === 'pods' ? pod.ref : pod.workload) === name,
            )}
          />
        {/snippet}
      </HealthTable>
    {/if}
  {/snippet}
</Loaded>
