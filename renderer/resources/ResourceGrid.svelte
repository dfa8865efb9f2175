<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { untrack } from 'svelte';
  import { refKey, type ObjectRef } from '#analyzer/manifests/refs.ts';
  import { stateColumnOf } from '#analyzer/objects/tables/facts.ts';
  import type { ResourceQuery, ResourceRow, TablePage } from '#electron/service/resources/page.ts';
  import { layOut } from './column-widths.ts';
  import ResourceCell from './ResourceCell.svelte';

  interface Props {
    label: string;
    /** Only the rows around those on screen; the service holds the rest. */
    page: TablePage;
    /** Changes with the kind, filter or order of the rows. */
    listing: string;
    sort: ResourceQuery['sort'];
    open?: ObjectRef;
    onsort: (sort: ResourceQuery['sort']) => void;
    onopen: (ref: ObjectRef) => void;
    /** Tells which row is at the top. */
    onreach: (position: number) => void;
  }

  const { label, page, listing, sort, open, onsort, onopen, onreach }: Props = $props();

  const ROW_HEIGHT = 28;
  const SPARE_ROWS = 6;
  /** Chromium cannot scroll much further than 33 million pixels. */
  const MOST_ROWS = 1_000_000;
  const id = $props.id();

  let scroller = $state<HTMLElement>();
  let height = $state(0);
  let scrollTop = $state(0);
  const openPosition = $derived(page.openPosition);
  const currentListing = $derived(listing);
  let cursor = $derived(currentListing ? openPosition : -1);

  const count = $derived(Math.min(page.matching, MOST_ROWS));
  const rowsOnScreen = $derived(Math.max(1, Math.floor(height / ROW_HEIGHT) - 1));
  const top = $derived(Math.floor(scrollTop / ROW_HEIGHT));
  const shown = $derived(
    page.rows
      .map((row, offset) => ({ row, position: page.first + offset }))
      .filter(({ position }) => position >= top - SPARE_ROWS && position <= top + rowsOnScreen + SPARE_ROWS),
  );
  const { template, minWidth } = $derived(layOut(page.columns));
  const stateColumn = $derived(stateColumnOf(page.columns.map(({ title }) => title)));

  $effect(() => onreach(top));
  $effect(() => {
    void currentListing;
    untrack(() => reveal(Math.max(0, openPosition)));
  });
  $effect(() => {
    const position = cursor;
    if (position >= 0) untrack(() => reveal(position));
  });

  function reveal(position: number): void {
    if (!scroller) return;
    const lowest = (position + 2) * ROW_HEIGHT - scroller.clientHeight;
    scrollTop = scroller.scrollTop = Math.min(position * ROW_HEIGHT, Math.max(lowest, scroller.scrollTop));
  }

  function cycleSort(column: number): void {
    onsort(
      sort?.column !== column
        ? { column, descending: false }
        : sort.descending
          ? undefined
          : { column, descending: true },
    );
  }

  function onkeydown(event: KeyboardEvent): void {
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: rowsOnScreen,
      PageUp: -rowsOnScreen,
      Home: -count,
      End: count,
      Enter: 0,
    };
    const step = steps[event.key];
    if (step === undefined || event.target !== event.currentTarget || event.altKey) return;
    event.preventDefault();
    cursor = Math.max(0, Math.min(count - 1, cursor + step));
    const row = page.rows[cursor - page.first];
    if (row && (event.key === 'Enter' || open)) onopen(row.ref);
  }

  function onclick(event: MouseEvent, { ref }: ResourceRow): void {
    if (!(event.target instanceof Element && event.target.closest('button'))) onopen(ref);
  }
</script>

<div
  class="grow scroll"
  role="grid"
  aria-label={label}
  aria-rowcount={count + 1}
  aria-activedescendant={shown.some(({ position }) => position === cursor) ? `${id}-${cursor}` : undefined}
  tabindex="0"
  style:--template={template}
  style:--min-width="{minWidth}px"
  style:--row-height="{ROW_HEIGHT}px"
  bind:this={scroller}
  bind:clientHeight={height}
  onscroll={({ currentTarget }) => (scrollTop = currentTarget.scrollTop)}
  {onkeydown}
>
  <div class="line head" role="row" aria-rowindex={1}>
    {#each page.columns as { title }, column (column)}
      {const direction = $derived(sort?.column !== column ? undefined : sort.descending ? 'descending' : 'ascending')}
      <span role="columnheader" aria-sort={direction}>
        <button class="label row" onclick={() => cycleSort(column)}>
          {title}
          {#if direction === 'ascending'}<ArrowUp size={12} />{:else if direction}<ArrowDown size={12} />{/if}
        </button>
      </span>
    {/each}
  </div>
  <div class="rows" role="rowgroup" style:height="{count * ROW_HEIGHT}px">
    {#each shown as { row, position } (position)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the grid handles the keys) -->
      <div
        class={['line', { cursor: position === cursor }]}
        id="{id}-{position}"
        role="row"
        aria-rowindex={position + 2}
        aria-selected={open !== undefined && refKey(open) === refKey(row.ref)}
        style:top="{position * ROW_HEIGHT}px"
        onclick={(event) => onclick(event, row)}
      >
        {#each page.columns as { title }, column (column)}
          <ResourceCell
            about={{ namespace: row.ref.namespace }}
            {title}
            cell={row.cells[column] ?? ''}
            health={column === stateColumn ? row.health : undefined}
          />
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .line {
    display: grid;
    grid-template-columns: var(--template);
    align-items: center;
    width: 100%;
    min-width: calc(var(--min-width) + 4px);
    height: var(--row-height);
    padding-left: 4px;
    border-bottom: 1px solid var(--line);
  }
  .rows {
    position: relative;
  }
  .rows .line {
    position: absolute;
    cursor: pointer;
  }
  .rows .line:hover {
    background: var(--raise);
  }
  .rows .line[aria-selected='true'] {
    background: var(--accent-bg);
  }
  .head {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--raise);
  }
  .head button {
    gap: 3px;
    height: calc(var(--row-height) - 1px);
    padding-left: 10px;
    white-space: nowrap;
  }
  [role='grid']:focus-visible .cursor {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  [role='grid']:focus-visible:has(.cursor) {
    outline: none;
  }
</style>
