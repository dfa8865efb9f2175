<!--
  Shows any of millions of rows. Chromium caps an element's height, so only a few screens of rows are in the page. They
  scroll natively and are exchanged near either edge, and a scrollbar of its own stands for the whole.
-->
<script lang="ts" generics="Row">
  import { flushSync, onMount, type Snippet } from 'svelte';
  import Scrollbar from './Scrollbar.svelte';

  interface Props {
    id: string;
    label: string;
    count: number;
    fetch: (first: number, count: number) => Promise<Row[]>;
    /** The row to begin at, and how many pixels to leave above it. */
    start: { row: number; offset?: number };
    activeId?: string;
    /** Gets a row, its position, and the row above it. */
    children: Snippet<[Row, number, Row | undefined]>;
    onview: (view: { top: Row; bottom: Row; isAtEnd: boolean }) => void;
    onkeydown: (event: KeyboardEvent) => void;
    onerror: (error: unknown) => void;
  }

  const { id, label, count, fetch, start, activeId, children, onview, onkeydown, onerror }: Props = $props();

  const PAGE = 25;
  const PAGES_KEPT = 48;
  const LOWEST_ROW = 19;

  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  const pages = new Map<number, Promise<Row[]>>();
  let viewport = $state<HTMLElement>();
  let body = $state<HTMLElement>();
  let height = $state(0);
  let shown = $state.raw<{ first: number; rows: Row[] }>({ first: 0, rows: [] });
  let top = $state(0);
  let visible = $state(0);
  /** Without an offset, the rows on screen stay where they are. */
  let wanted: { row: number; offset?: number } | undefined;
  let isLoading = false;
  let isJumping = false;
  let isAtEnd = false;

  onMount(() => show(start.row, start.offset));
  $effect(() => {
    void height;
    // A scrollbar that appears for a long line must not cover the last one.
    if (isAtEnd && viewport) viewport.scrollTop = viewport.scrollHeight;
    requestAnimationFrame(onscroll);
  });

  /** Puts a row this many pixels below the top, or a third of the way down. */
  export function show(row: number, offset = (viewport?.clientHeight ?? 0) / 3): void {
    isJumping = true;
    wanted = { row, offset: Math.min(offset, (viewport?.clientHeight ?? 0) - LOWEST_ROW) };
    void load();
  }

  /** Scrolls no further than it takes to see a row. */
  export function reveal(row: number): void {
    const element = elementOf(row);
    if (!element || !viewport || isJumping) return show(row);
    const lowest = element.offsetTop + element.offsetHeight - viewport.clientHeight;
    viewport.scrollTop = Math.min(element.offsetTop, Math.max(viewport.scrollTop, lowest));
  }

  export function rowsOnScreen(): { top: number; count: number } {
    return { top, count: visible };
  }

  export function focus(): void {
    viewport?.focus({ preventScroll: true });
  }

  function elementOf(row: number): HTMLElement | undefined {
    return body?.children[row - shown.first] as HTMLElement | undefined;
  }

  function pageAt(page: number): Promise<Row[]> {
    const rows = pages.get(page) ?? fetch(page * PAGE, PAGE);
    pages.delete(page);
    pages.set(page, rows);
    const [leastRecent] = pages.keys();
    if (pages.size > PAGES_KEPT && leastRecent !== undefined) pages.delete(leastRecent);
    return rows;
  }

  /** Takes one wish at a time, and of those that came meanwhile only the last, so that dragging cannot queue up work. */
  async function load(): Promise<void> {
    if (isLoading) return;
    isLoading = true;
    try {
      for (let wish = wanted; wish && viewport; wish = wanted) {
        wanted = undefined;
        const screen = Math.floor(viewport.clientHeight / LOWEST_ROW) + 1;
        // A jump fetches only what it shows, and the rows around that afterwards.
        const margin = wish.offset === undefined ? screen : 0;
        const topRow = Math.max(0, Math.min(wish.row - Math.ceil((wish.offset ?? 0) / LOWEST_ROW), count - screen));
        const first = Math.floor(Math.max(0, topRow - margin) / PAGE);
        const length = Math.ceil(Math.min(count, wish.row + screen + margin + 1) / PAGE) - first;
        const rows = (await Promise.all(Array.from({ length }, (_, page) => pageAt(first + page)))).flat();
        if (!viewport) return;
        const anchor = wish.offset === undefined ? top : wish.row;
        const offset = wish.offset ?? (elementOf(top)?.offsetTop ?? 0) - viewport.scrollTop;
        flushSync(() => (shown = { first: first * PAGE, rows }));
        const scrollTop = (elementOf(anchor)?.offsetTop ?? 0) - offset;
        // Chromium mostly keeps the place by itself, and does not interrupt a smooth scroll for it.
        if (Math.abs(viewport.scrollTop - scrollTop) > 1) viewport.scrollTop = scrollTop;
        measure();
        isJumping = wanted !== undefined;
        if (margin === 0) wanted ??= { row: top };
      }
    } catch (error) {
      pages.clear();
      onerror(error);
    } finally {
      isLoading = false;
    }
    // The user may have scrolled on meanwhile.
    if (pages.size > 0) requestAnimationFrame(onscroll);
  }

  function measure(): void {
    if (!viewport || !body) return;
    const { scrollTop, clientHeight, scrollHeight } = viewport;
    const elements = [...body.children] as HTMLElement[];
    const first = elements.findIndex((element) => element.offsetTop + element.offsetHeight > scrollTop + 1);
    const last = elements.findLastIndex((element) => element.offsetTop < scrollTop + clientHeight);
    const [topRow, bottomRow] = [shown.rows[first], shown.rows[last]];
    if (topRow === undefined || bottomRow === undefined) return;
    [top, visible] = [shown.first + first, last - first + 1];
    isAtEnd = top + visible >= count && scrollHeight - scrollTop - clientHeight < LOWEST_ROW;
    onview({ top: topRow, bottom: bottomRow, isAtEnd });
  }

  function onscroll(): void {
    if (!viewport || shown.rows.length === 0) return;
    measure();
    const { scrollTop, clientHeight, scrollHeight } = viewport;
    const lacksAbove = shown.first > 0 && scrollTop < clientHeight / 2;
    const lacksBelow = shown.first + shown.rows.length < count && scrollHeight - scrollTop < clientHeight * 1.5;
    if (isLoading || !(lacksAbove || lacksBelow)) return;
    wanted = { row: top };
    void load();
  }
</script>

<div class="frame">
  <div
    {id}
    class="viewport mono"
    role="grid"
    aria-label={label}
    aria-rowcount={count}
    aria-multiselectable="true"
    aria-activedescendant={activeId}
    tabindex="0"
    bind:this={viewport}
    bind:clientHeight={height}
    {onscroll}
    {onkeydown}
  >
    <div class="body" role="rowgroup" bind:this={body}>
      {#each shown.rows as row, at (shown.first + at)}
        <div role="none">{@render children(row, shown.first + at, shown.rows[at - 1])}</div>
      {/each}
    </div>
  </div>
  <Scrollbar controls={id} {count} {top} {visible} onmove={(row) => show(row, 0)} />
</div>

<style>
  .frame:has(.viewport:focus-visible)::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 1px solid var(--accent);
    pointer-events: none;
  }
  .frame {
    position: relative;
    display: flex;
    height: 100%;
  }
  .viewport {
    flex: 1;
    min-width: 0;
    overflow: auto;
    outline: none;
    container-type: inline-size;
    /* Only with these can one of the two native scrollbars be hidden. */
    scrollbar-color: auto;
    scrollbar-width: auto;
  }
  .viewport::-webkit-scrollbar {
    width: 0;
    height: 10px;
  }
  .viewport::-webkit-scrollbar-thumb {
    border: 2px solid transparent;
    border-radius: 5px;
    background: color-mix(in srgb, var(--dim) 40%, transparent) padding-box;
  }
  .body {
    position: relative;
    width: max-content;
    min-width: 100%;
  }
</style>
