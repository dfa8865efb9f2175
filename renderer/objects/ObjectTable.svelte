<script lang="ts" generics="Row extends Located & { name: string; health?: Health }">
  import type { Snippet } from 'svelte';
  import { isAlarm, isMainlyAbout, type Finding } from '#analyzer/diagnosis/finding.ts';
  import type { Located } from '#analyzer/manifests/refs.ts';
  import { HEALTH_ORDER, type Health } from '#analyzer/objects/conditions.ts';
  import FindingMarks from '../findings/FindingMarks.svelte';
  import { getPane, getSnapshot } from '../state/context.ts';
  import type { Route } from '../state/routes.ts';
  import FilterBox from '../ui/FilterBox.svelte';
  import Split from '../ui/Split.svelte';
  import Table from '../ui/Table.svelte';
  import type { Column } from '../ui/table.ts';
  import ObjectDetail from './ObjectDetail.svelte';

  interface Props {
    view: 'operators' | 'nodes' | 'pools' | 'configs';
    noun: string;
    /** Rows of equal health keep this order. */
    rows: Row[];
    columns: Column<Row>[];
    open?: string;
    /** Where two ticked rows are compared. */
    comparison?: (a: Row, b: Row) => Route;
    /** What the last column says of a row without findings. */
    remark?: (row: Row) => string;
    tabs?: Snippet;
    facts?: Snippet<[Row]>;
  }

  const { view, noun, rows, columns, open, comparison, remark = () => '', tabs, facts }: Props = $props();

  const snapshot = getSnapshot();
  const pane = getPane();
  const warningsOn = ({ ref }: Row): Finding[] =>
    snapshot
      .findingsOn(ref)
      .filter(isAlarm)
      .sort((a, b) => Number(isMainlyAbout(b, ref)) - Number(isMainlyAbout(a, ref)));
  const urgency = (row: Row): number => HEALTH_ORDER[row.health ?? 'ok'] - (warningsOn(row).length > 0 ? 0.5 : 0);

  let filter = $state('');
  let ticked = $state<string[]>([]);
  const sorted = $derived(rows.toSorted((a, b) => urgency(a) - urgency(b)));
  const opened = $derived(rows.find(({ name }) => name === open));
  const [a, b] = $derived(ticked.flatMap((name) => rows.find((row) => row.name === name) ?? []));
  const findingColumn: Column<Row> = {
    title: 'Findings',
    width: 150,
    grow: 5,
    dropOrder: 50,
    text: (row) =>
      warningsOn(row)
        .map(({ title }) => title)
        .join('\n') || remark(row),
    sortBy: (row) => -warningsOn(row).length,
    cell: findingCell,
  };
</script>

{#snippet findingCell(row: Row)}
  {#if warningsOn(row).length > 0}<FindingMarks findings={warningsOn(row)} />{:else}<span class="dim">
      {remark(row)}
    </span>{/if}
{/snippet}

{#snippet first()}
  <div class="column">
    <div class="toolbar">
      {@render tabs?.()}
      <FilterBox {noun} count={rows.length} bind:value={filter} />
      {#if comparison}
        <button
          class={['button compare', { primary: b }]}
          disabled={!b}
          onclick={(event) => a && b && pane.follow(comparison(a, b), event)}
        >
          {b ? `Compare 2 ${noun}s` : `Tick two to compare`}
        </button>
      {/if}
    </div>
    <div class="grow">
      <Table
        label="{noun}s"
        rows={sorted}
        columns={[...columns, findingColumn]}
        {filter}
        {open}
        onopen={({ name }) => pane.show({ view, open: name })}
        bind:ticked={() => (comparison ? ticked : undefined), (names) => (ticked = names ?? [])}
      />
    </div>
  </div>
{/snippet}

{#snippet second()}
  {#if opened}
    {#key opened.name}
      <ObjectDetail ref={opened.ref} onclose={() => pane.show({ view })}>{@render facts?.(opened)}</ObjectDetail>
    {/key}
  {/if}
{/snippet}

<Split {first} second={opened ? second : undefined} firstSize={48} stackBelow={800} />

<style>
  .compare {
    margin-left: auto;
  }
</style>
