<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Unhealthy } from '#analyzer/diagnosis/checkup.ts';
  import { isSameRef, refKey, type ObjectRef } from '#analyzer/manifests/refs.ts';
  import { HEALTH_ORDER } from '#analyzer/objects/conditions.ts';
  import { shortKind } from '#analyzer/objects/names.ts';
  import { counted } from '#analyzer/text/words.ts';
  import { getCheckup, getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import FilterBox from '../ui/FilterBox.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import Table from '../ui/Table.svelte';
  import type { Column } from '../ui/table.ts';

  interface Props {
    open?: ObjectRef;
    onopen: (ref: ObjectRef) => void;
    /** Heads the toolbar. */
    children: Snippet;
  }
  type Row = Unhealthy & { name: string };

  const { open, onopen, children: chooser }: Props = $props();

  const snapshot = getSnapshot();
  const checkup = getCheckup();
  let filter = $state('');
  const rows = $derived((checkup.value?.unhealthy ?? []).map((row) => ({ ...row, name: refKey(row.ref) })));
  const nameOf = ({ ref, about }: Row): string =>
    snapshot.withShortNames(isSameRef(ref, about) ? ref.name : `${shortKind(about.kind)} ${about.name}`);
  const columns: Column<Row>[] = [
    { title: 'Kind', width: 128, dropOrder: 40, text: ({ ref }) => shortKind(ref.kind) },
    { title: 'Name', width: 200, grow: 4, text: nameOf },
    {
      title: 'State',
      width: 144,
      text: ({ state }) => state,
      sortBy: ({ health }) => HEALTH_ORDER[health],
      cell: stateCell,
    },
    {
      title: 'Since',
      width: 84,
      dropOrder: 30,
      text: ({ since }) => snapshot.age(since),
      sortBy: ({ since }) => -(since ?? 0),
    },
    { title: 'Namespace', width: 140, grow: 2.4, dropOrder: 10, text: ({ about }) => about.namespace },
    { title: 'Message', width: 180, grow: 4, dropOrder: 20, text: ({ message }) => snapshot.withShortNames(message) },
  ];
</script>

{#snippet stateCell({ health, state }: Row)}<Badge {health} text={state} />{/snippet}

<div class="column">
  <div class="toolbar">
    {@render chooser()}
    <FilterBox noun="row" count={rows.length} bind:value={filter} />
  </div>
  <Loaded from={checkup} what="what is unhealthy">
    {#snippet children({ unlisted, endedEarlier })}
      <div class="grow">
        {#if rows.length === 0}
          <Notice title="No object in this snapshot is unhealthy now"><p>Choose a kind to see all of it.</p></Notice>
        {:else}
          <Table
            label="Unhealthy now"
            {rows}
            {columns}
            {filter}
            open={open && refKey(open)}
            onopen={({ ref }) => onopen(ref)}
          />
        {/if}
      </div>
      {#if unlisted + endedEarlier > 0}
        <footer class="dim">
          {#if unlisted > 0}{counted(unlisted, 'more is', 'more are')} in the tables of their kinds.{/if}
          {#if endedEarlier > 0}Left out: {counted(endedEarlier, 'pod or job', 'pods or jobs')} that failed earlier.{/if}
        </footer>
      {/if}
    {/snippet}
  </Loaded>
</div>

<style>
  footer {
    padding: 4px 14px;
    border-top: 1px solid var(--line);
    font-size: 12px;
  }
</style>
