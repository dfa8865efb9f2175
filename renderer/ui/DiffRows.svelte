<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { tick, untrack, type Snippet } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { diffWords, foldRows, isFold, type DiffLine, type DiffRow, type Fold } from '#analyzer/diff/line-diff.ts';
  import { unify, type UnifiedLine } from '#analyzer/diff/unified.ts';
  import type { Format } from '#analyzer/machine-config/terms/formats.ts';
  import { counted } from '#analyzer/text/words.ts';
  import CodeLine from './CodeLine.svelte';
  import { diffView } from './diff-view.svelte.ts';

  interface Props {
    rows: DiffRow[];
    /** Without titles, the rows are one text rather than two. */
    leftTitle?: string;
    rightTitle?: string;
    format?: Format;
    initialQuery?: string;
    /** Called on a step beyond the first or last change. Without it, steps wrap around. */
    onleave?: (by: -1 | 1) => void;
    actions?: Snippet;
  }

  const { rows, leftTitle, rightTitle, format = 'yaml', initialQuery = '', onleave, actions }: Props = $props();

  /** Both in pixels. Rows are drawn ahead so that fast scrolling shows no gap. */
  const ROWS_AHEAD = 500;
  const ROOM_ABOVE = 80;

  let list = $state<VListHandle>();
  let query = $derived(initialQuery);
  const isSingle = $derived(leftTitle === undefined);
  let width = $state(Infinity);
  const isUnified = $derived(isSingle || (diffView.unified ?? width < 680));
  const opened = $derived.by(() => {
    void rows;
    return new SvelteSet<number>();
  });
  // A search must reach the lines that are folded away.
  const folded = $derived(query ? rows : foldRows(rows, opened));
  const items: (DiffRow | UnifiedLine | Fold)[] = $derived(isUnified ? unify<Fold>(folded) : folded);

  /** The rows to step through: those that match the search, or else the first of each change. */
  const stops = $derived.by(() => {
    const wanted = query.toLowerCase();
    const matches = (line: DiffLine | null): boolean => line?.text.toLowerCase().includes(wanted) ?? false;
    return rows.filter((row, at) =>
      query ? matches(row.left) || matches(row.right) : row.changed && !rows[at - 1]?.changed,
    );
  });
  let position = $derived(stops.length > 0 ? 0 : -1);
  const noun = $derived(query ? 'match' : 'change');

  async function goTo(stop: number): Promise<void> {
    position = stop;
    await tick();
    const index = items.findIndex((item) => ('row' in item ? item.row : item) === stops[stop]);
    if (index >= 0) list?.scrollToIndex(index, { offset: -ROOM_ABOVE });
  }

  function step(by: -1 | 1): void {
    const next = position + by;
    if (!stops[next] && onleave && !query) onleave(by);
    else if (stops.length > 0) void goTo((next + stops.length) % stops.length);
  }

  // New rows, a new search or another layout all move the current stop.
  $effect(() => {
    void [stops, isUnified];
    untrack(() => (stops.length > 0 ? void goTo(position) : list?.scrollTo(0)));
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'n' && event.key !== 'p') return;
    if (!event.ctrlKey && !event.metaKey && !event.altKey) step(event.key === 'n' ? 1 : -1);
  }
</script>

{#snippet cell(row: DiffRow, side: 'left' | 'right', showsBothNumbers = false)}
  {const line = $derived(row[side])}
  {const health = $derived(!line || !row.changed ? undefined : side === 'left' ? 'bad' : 'ok')}
  {const words = $derived(row.changed && row.left && row.right ? diffWords(row.left.text, row.right.text) : undefined)}
  <div class={['side', { gap: !line }]} data-health={health}>
    {#if line}
      {#if showsBothNumbers}
        <span class="number">{health === 'ok' ? '' : row.left?.number}</span>
        <span class="number">{health === 'bad' ? '' : row.right?.number}</span>
      {:else}
        <span class="number">{line.number}</span>
      {/if}
      <span class="sign toned">{health === 'ok' ? '+' : health ? '−' : ''}</span>
      <span class="wrap grow">
        <CodeLine
          words={words?.[side] ?? [{ text: line.text, changed: false }]}
          mark={side === 'left' ? 'del' : 'ins'}
          {format}
          {query}
        />
      </span>
      {#if line.unterminated && row.changed}<span class="dim remark">no final newline</span>{/if}
    {/if}
  </div>
{/snippet}

<div
  class="column"
  bind:offsetWidth={width}
  role="group"
  aria-label={isSingle ? 'Contents' : isUnified ? 'Unified diff' : 'Side-by-side diff'}
>
  <div class="toolbar controls">
    <input
      type="search"
      aria-label="Find in text"
      placeholder="Find"
      bind:value={query}
      onkeydown={({ key, shiftKey }) => key === 'Enter' && step(shiftKey ? -1 : 1)}
    />
    {#if query || !isSingle}
      <button class="icon-button" aria-label="Previous {noun}" title="Previous {noun} (P)" onclick={() => step(-1)}>
        <ArrowUp size={14} />
      </button>
      <button class="icon-button" aria-label="Next {noun}" title="Next {noun} (N)" onclick={() => step(1)}>
        <ArrowDown size={14} />
      </button>
      <span class="dim" aria-live="polite">
        {stops.length > 0 ? `${position + 1} of ${stops.length.toLocaleString('en-US')}` : query ? 'No match' : ''}
      </span>
    {/if}
    <span class="spacer"></span>
    {#if !isSingle}
      <button class="button" aria-pressed={isUnified} onclick={() => (diffView.unified = !isUnified)}> Unified </button>
    {/if}
    {@render actions?.()}
  </div>
  {#if !isSingle}
    <div class="pair titles mono">
      <span class="clip" title={leftTitle}>{isUnified ? '− ' : ''}{leftTitle}</span>
      <span class="clip" title={rightTitle}>{isUnified ? '+ ' : ''}{rightTitle}</span>
    </div>
  {/if}
  <div class="grow mono" style:--digits={Math.max(3, String(rows.length).length)}>
    <VList
      bind:this={list}
      data={items}
      bufferSize={ROWS_AHEAD}
      style="scrollbar-gutter: stable"
      tabindex={0}
      aria-label="Lines"
      {onkeydown}
    >
      {#snippet children(item)}
        {#if isFold(item)}
          <button class="fold" onclick={() => opened.add(item.start)}>
            ⋯ {counted(item.count, 'unchanged line')}
          </button>
        {:else if 'row' in item}
          <div aria-current={item.row === stops[position] ? 'location' : undefined}>
            {@render cell(item.row, item.line === item.row.left ? 'left' : 'right', !isSingle)}
          </div>
        {:else}
          <div class="pair" aria-current={item === stops[position] ? 'location' : undefined}>
            {@render cell(item, 'left')}
            {@render cell(item, 'right')}
          </div>
        {/if}
      {/snippet}
    </VList>
  </div>
</div>

<style>
  .controls {
    gap: 4px 6px;
    min-height: 0;
    padding-block: 6px;
  }
  input {
    flex: 1 1 60px;
    width: 0;
    max-width: 170px;
  }
  .spacer {
    margin-left: auto;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .pair > :last-child {
    border-left: 1px solid var(--line);
  }
  .titles {
    flex: none;
    overflow: hidden;
    scrollbar-gutter: stable;
    border-bottom: 1px solid var(--line);
  }
  .titles span {
    padding: 5px 14px;
  }
  .side {
    display: flex;
    padding: 0 8px 0 6px;
  }
  .side[data-health] {
    background: var(--tone-bg);
  }
  [aria-current] > .side:first-child {
    box-shadow: inset 3px 0 var(--accent);
  }
  .gap {
    background: var(--raise);
  }
  .number,
  .sign,
  .remark {
    flex: none;
    user-select: none;
  }
  .sign {
    width: 18px;
    text-align: center;
  }
  .number {
    width: calc(var(--digits) * 1ch + 10px);
    color: var(--dim);
    text-align: right;
  }
  .remark {
    padding-left: 8px;
    font-size: 10px;
  }
  .fold {
    width: 100%;
    padding: 3px 14px;
    background: var(--side);
    color: var(--dim);
  }
  .fold:hover {
    color: var(--accent);
  }
</style>
