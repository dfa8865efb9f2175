<script lang="ts">
  import type { AddOnPart } from '#analyzer/health/add-on-parts.ts';
  import type { AddOn } from '#analyzer/health/add-ons.ts';
  import { HEALTH_ORDER } from '#analyzer/objects/conditions.ts';
  import { COLLECT } from '#analyzer/snapshot/collect-commands.ts';
  import { counted, listed } from '#analyzer/text/words.ts';
  import { api } from '../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import type { Column } from '../ui/table.ts';
  import Tabs from '../ui/Tabs.svelte';
  import AddOnCard from './AddOnCard.svelte';
  import HealthTable from './HealthTable.svelte';
  import NotCollected from './NotCollected.svelte';
  import type { HealthRoute } from './route.ts';
  import { tally } from './tally.ts';

  const { route }: { route: HealthRoute } = $props();

  const LISTS = [
    { id: 'operators', title: 'Operators' },
    { id: 'plans', title: 'Install plans' },
    { id: 'catalogs', title: 'Catalogs' },
  ];

  const pane = getPane();
  const snapshot = getSnapshot();
  const report = load(() => api.addOnHealth(snapshot.report.id));
  const list = $derived(route.list === 'plans' || route.list === 'catalogs' ? route.list : 'operators');

  const shared: Column<AddOn | AddOnPart>[] = [
    { title: 'Name', width: 150, grow: 3, text: ({ title }) => title },
    {
      title: 'State',
      width: 150,
      text: ({ state }) => state,
      sortBy: ({ health }) => HEALTH_ORDER[health],
      cell: stateCell,
    },
    { title: 'Namespace', width: 160, grow: 3, dropOrder: 40, text: ({ namespace }) => namespace },
  ];
  const operatorColumns: Column<AddOn>[] = [
    ...shared,
    { title: 'Version', width: 130, dropOrder: 30, text: ({ version }) => version },
    { title: 'Channel', width: 110, dropOrder: 10, text: ({ channel }) => channel },
    {
      title: 'Message',
      width: 200,
      grow: 5,
      dropOrder: 20,
      text: ({ parts, health }) =>
        parts.findLast((part) => part.health === health && part.messages[0])?.messages[0] ?? '',
    },
  ];
  const partColumns: Column<AddOnPart>[] = [
    ...shared,
    {
      title: 'For',
      width: 94,
      dropOrder: 10,
      text: ({ since }) => snapshot.age(since),
      sortBy: ({ since }) => -(since ?? 0),
    },
    { title: 'Details', width: 200, grow: 5, dropOrder: 20, text: ({ facts }) => facts[0]?.[1] ?? '' },
  ];
</script>

{#snippet stateCell({ health, state }: AddOn | AddOnPart)}<Badge {health} text={state} />{/snippet}

{#snippet controls()}
  <Tabs
    label="Objects shown"
    tabs={LISTS}
    current={list}
    onchoose={(list) => pane.show({ view: 'health', page: 'add-ons', list })}
  />
{/snippet}

{#snippet total(rows: { state: string }[], noun: string)}
  <strong>{counted(rows.length, noun)}{rows.length > 0 ? `: ${tally(rows)}` : ''}.</strong>
  <span class="dim">Namespaces that were not collected may hold more.</span>
{/snippet}

<Loaded from={report} what="the OLM operators">
  {#snippet children({ addOns, plans, catalogs })}
    {#if addOns.length + plans.length + catalogs.length === 0}
      <NotCollected what="subscriptions, CSVs, install plans or catalogs" command={COLLECT.olm} />
    {:else if list === 'operators'}
      <HealthTable
        {route}
        noun="operator"
        rows={addOns}
        columns={operatorColumns}
        titleOf={({ title }) => title}
        {controls}
      >
        {#snippet summary()}{@render total(addOns, 'operator')}{/snippet}
        {#snippet empty()}<NotCollected what="subscriptions or CSVs" command={COLLECT.olm} />{/snippet}
        {#snippet detail({ parts, lacking })}
          {#each parts as part (part.name)}<AddOnCard {part} />{/each}
          {#if lacking.length > 0}<p class="dim wrap">The snapshot does not hold {listed(lacking, 'or')}.</p>{/if}
        {/snippet}
      </HealthTable>
    {:else}
      {const [rows, noun] = $derived(
        list === 'plans' ? ([plans, 'install plan'] as const) : ([catalogs, 'catalog'] as const),
      )}
      <HealthTable {route} {noun} {rows} columns={partColumns} titleOf={({ title }) => title} {controls}>
        {#snippet summary()}{@render total(rows, noun)}{/snippet}
        {#snippet empty()}<NotCollected what="{noun}s" command={COLLECT.olm} />{/snippet}
        {#snippet detail(part)}<AddOnCard {part} />{/snippet}
      </HealthTable>
    {/if}
  {/snippet}
</Loaded>
