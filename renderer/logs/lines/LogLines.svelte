<!-- The rows of one query, with their selection and what can be done with it. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Log } from '#analyzer/logs/catalogue.ts';
  import type { LinePlace, LogQuery } from '#analyzer/logs/query.ts';
  import { messageOf } from '#analyzer/text/words.ts';
  import type { LogRow, LogTarget } from '#electron/service/logs/api.ts';
  import { api } from '../../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../../state/context.ts';
  import { load } from '../../state/loading.svelte.ts';
  import Loaded from '../../ui/Loaded.svelte';
  import { display, type ViewMemory } from '../memory.svelte.ts';
  import LineActions from './LineActions.svelte';
  import LineDetails from './LineDetails.svelte';
  import LineRow from './LineRow.svelte';
  import { RowLabels } from './row-labels.ts';
  import RowWindow from './RowWindow.svelte';

  interface Props {
    logs: Log[];
    query: LogQuery;
    count: number;
    hosts: string[];
    revealed: boolean;
    memory: ViewMemory;
    mark?: LinePlace & { text?: string };
    /** A time to draw a line at. */
    moment?: number;
    inView?: [first: number, last: number];
    /** Shown below while nothing is selected. */
    summary: Snippet;
    oncontext?: (row: LogRow, event: MouseEvent) => void;
  }

  let {
    logs,
    query,
    count,
    hosts,
    revealed,
    memory,
    mark,
    moment,
    inView = $bindable(),
    summary,
    oncontext,
  }: Props = $props();

  const MOST_SELECTED = 2000;

  const id = $props.id();
  const pane = getPane();
  const snapshot = getSnapshot();
  const snapshotId = snapshot.report.id;
  const labels = $derived(new RowLabels(logs, query, hosts, (name) => snapshot.withShortNames(name)));

  let rowWindow = $state<ReturnType<typeof RowWindow<LogRow>>>();
  let selection = $state.raw<{ anchor: number; cursor: number }>();
  let failure = $state<string>();
  let topRow: LogRow | undefined;
  /** Where the user asked to go before there were rows to move. */
  let earlyJump = $state.raw<{ row: number }>();

  const fetch = (first: number, length: number): Promise<LogRow[]> =>
    api.readLogRows(snapshotId, query, first, length, revealed);
  const targetOf = ({ source, line, time }: LogRow): LogTarget => ({
    place: { source, line },
    time: time ?? undefined,
  });

  const start = load(() =>
    untrack(async () => {
      const { position } = memory;
      if (!position) return { row: count - 1 };
      const row = await api.findLogRow(snapshotId, query, { place: position.place, time: position.time });
      const [found] = position.isSelected ? await fetch(row, 1) : [];
      if (found && found.source === position.place?.source && found.line === position.place.line)
        selection = { anchor: row, cursor: row };
      return { row, offset: position.offset };
    }),
  );

  const firstSelected = $derived(selection ? Math.min(selection.anchor, selection.cursor) : -1);
  const selectedCount = $derived(selection ? Math.abs(selection.anchor - selection.cursor) + 1 : 0);
  const selected = load(async () => {
    const [first, total] = [firstSelected, selectedCount];
    const rows = total > 0 ? await fetch(first, Math.min(total, MOST_SELECTED)) : [];
    const text = rows.flatMap((row) => (row.isFragment ? [] : labels.copied(row))).join('\n');
    return { rows, total, text };
  });
  const [firstRow, ...laterRows] = $derived((selection && selected.value?.rows) || []);

  $effect(() => {
    if (firstRow) memory.position = { ...targetOf(firstRow), isSelected: true };
  });

  // These change the rows' heights, or the room for them.
  $effect(() => {
    void [display.wrap, display.raw, display.details];
    untrack(() => selection && memory.position?.isSelected && rowWindow?.reveal(selection.cursor));
  });

  export async function goTo(target: LogTarget): Promise<void> {
    try {
      const row = await api.findLogRow(snapshotId, query, target);
      selection = { anchor: row, cursor: row };
      if (rowWindow) rowWindow.show(row);
      else earlyJump = { row };
    } catch (error) {
      failure = messageOf(error);
    }
  }

  export function rowAtTop(): LogRow | undefined {
    return topRow;
  }

  function select(row: number, isExtended: boolean): void {
    selection = { anchor: isExtended && selection ? selection.anchor : row, cursor: row };
  }

  function onview({ top, bottom, isAtEnd }: { top: LogRow; bottom: LogRow; isAtEnd: boolean }): void {
    topRow = top;
    inView = top.time === null || bottom.time === null ? undefined : [top.time, bottom.time];
    const screen = rowWindow?.rowsOnScreen() ?? { top: 0, count: 0 };
    const seesSelection = firstSelected >= screen.top && firstSelected < screen.top + screen.count;
    if (seesSelection && firstRow) memory.position = { ...targetOf(firstRow), isSelected: true };
    else if (!seesSelection) memory.position = isAtEnd && !query.merged ? null : { ...targetOf(top), offset: 0 };
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const screen = rowWindow?.rowsOnScreen() ?? { top: 0, count: 1 };
    const step = (by: number): number => (selection ? selection.cursor + by : screen.top + (Math.abs(by) > 1 ? by : 0));
    const page = Math.max(2, screen.count - 1);
    const moves = {
      ArrowDown: step(1),
      ArrowUp: step(-1),
      PageDown: step(page),
      PageUp: step(-page),
      Home: 0,
      End: count - 1,
    };
    const hasModifier = ctrlKey || metaKey || altKey;
    if (key in moves && !altKey) {
      const row = Math.max(0, Math.min(count - 1, moves[key as keyof typeof moves]));
      select(row, shiftKey);
      rowWindow?.reveal(row);
    } else if (!firstRow) return;
    else if (key === 'Escape') selection = undefined;
    else if (key === 'Enter' && event.target === event.currentTarget) display.details = !display.details;
    else if (key.toLowerCase() === 'm' && !hasModifier && firstRow.time !== null)
      pane.follow({ view: 'moment', time: firstRow.time, sources: [firstRow.source], line: firstRow.line }, event);
    else if (key === 'c' && (ctrlKey || metaKey) && !document.getSelection()?.toString())
      void window.desktop.copyText(selected.value?.text ?? '');
    else return;
    event.preventDefault();
  }
</script>

<div class="grow" role="group" aria-label="Log file" style:--digits={labels.digits} style:--writer={labels.width}>
  <Loaded
    from={{ ...start, error: failure ?? start.error, reload: () => ((failure = undefined), start.reload()) }}
    what="these lines"
  >
    {#snippet children(begin)}
      <RowWindow
        bind:this={rowWindow}
        id="{id}-rows"
        label="Log lines"
        {count}
        {fetch}
        start={earlyJump ?? begin}
        activeId={selection && inView ? `${id}-${selection.cursor}` : undefined}
        {onview}
        {onkeydown}
        onerror={(error) => (failure = messageOf(error))}
      >
        {#snippet children(row, index, above)}
          {const divider = $derived(above || index === 0 ? labels.divider(row, above, moment) : '')}
          {const isMarked = $derived(row.line === mark?.line && row.source === mark.source)}
          {#if divider}<div class="divider" role="row"><span role="gridcell">{divider}</span></div>{/if}
          <LineRow
            id="{id}-{index}"
            {row}
            {index}
            writer={labels.writer(row)}
            isSelected={index >= firstSelected && index < firstSelected + selectedCount}
            {isMarked}
            found={(isMarked && mark?.text) || (query.filter.regex ? '' : (query.filter.include ?? ''))}
            onselect={({ shiftKey }) => {
              select(index, shiftKey);
              rowWindow?.focus();
            }}
          />
        {/snippet}
      </RowWindow>
    {/snippet}
  </Loaded>
</div>
{#if firstRow && display.details}<LineDetails row={firstRow} />{/if}
<footer class="row">
  {#if firstRow && selected.value}
    <LineActions rows={[firstRow, ...laterRows]} count={selected.value.total} text={selected.value.text} {oncontext} />
  {:else}
    {@render summary()}
  {/if}
</footer>

<style>
  .divider {
    border-block: 1px solid var(--line);
    background: var(--raise);
    color: var(--dim);
    font:
      600 11px/20px 'Inter Variable',
      system-ui,
      sans-serif;
    user-select: none;
  }
  .divider span {
    position: sticky;
    left: 0;
    padding: 0 14px;
  }
  footer {
    flex: none;
    flex-wrap: wrap;
    gap: 6px;
    min-height: 39px;
    padding: 5px 14px;
    border-top: 1px solid var(--line);
    background: var(--raise);
  }
</style>
