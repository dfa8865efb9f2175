<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { counted, withVisibleControls } from '#analyzer/text/words.ts';
  import type { FileHits } from '#electron/service/search/api.ts';
  import { getPane } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import HitLines from './HitLines.svelte';
  import type { SearchResults } from './results.svelte.ts';
  import { LISTED_AT_FIRST, LISTED_MORE, routeToHit, rowsOf, type Row } from './rows.ts';

  const { results, context, revealed }: { results: SearchResults; context: number; revealed: boolean } = $props();

  const PAGE = 15;
  const id = $props.id();
  const pane = getPane();

  let grid = $state<HTMLElement>();
  let list = $state<VListHandle>();

  const rows = $derived(rowsOf(results.files, results.listed, results.isFolded));
  const position = $derived(results.cursor ? rows.findIndex(({ key }) => key === results.cursor) : -1);
  const isReturning = (): boolean => results.cursor !== '';
  let align: 'center' | 'nearest' = isReturning() ? 'center' : 'nearest';

  $effect(() => {
    if (position < 0 || !list) return;
    list.scrollToIndex(position, { align });
    // Coming back from a hit, the keys go on where they were.
    if (align === 'center' && document.activeElement === document.body) grid?.focus();
    align = 'nearest';
  });

  export function focus(): void {
    results.cursor ||= rows[1]?.key ?? rows[0]?.key ?? '';
    grid?.focus();
  }

  function setListed({ index }: FileHits, count: number): void {
    results.listed = { ...results.listed, [index]: count };
  }

  function act({ key, kind, file, position }: Row, event: MouseEvent | KeyboardEvent): void {
    results.cursor = key;
    if (kind === 'file') return setListed(file, position > 0 ? 0 : LISTED_AT_FIRST);
    if (kind === 'more' && position < file.kept) {
      results.cursor = `${file.index}-${position}`;
      return setListed(file, position + LISTED_MORE);
    }
    // A preview that cannot be read says so in its row.
    results.preview(file.index, Math.min(position, file.kept - 1), context, revealed).then(
      (preview) => pane.follow(routeToHit(file, preview), event),
      () => {},
    );
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || event.altKey) return;
    const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: PAGE, PageUp: -PAGE };
    const step = { ...steps, Home: -Infinity, End: Infinity }[event.key];
    const row = rows[position];
    if (step !== undefined) results.cursor = rows[Math.max(0, Math.min(rows.length - 1, position + step))]?.key ?? '';
    else if (row && event.key === 'Enter') act(row, event);
    else if (row && event.key === 'ArrowLeft') {
      results.cursor = `${row.file.index}`;
      setListed(row.file, 0);
    } else if (row?.kind === 'file' && event.key === 'ArrowRight') setListed(row.file, row.position || LISTED_AT_FIRST);
    else return;
    event.preventDefault();
  }

  function onclick(row: Row, event: MouseEvent): void {
    const isControl = event.target instanceof Element && event.target.closest('button, dialog') !== null;
    // Selecting text to copy ends in a click too.
    if (!isControl && getSelection()?.isCollapsed !== false) act(row, event);
  }
</script>

{#snippet heading({ source, count, decoded }: FileHits, isOpen: boolean)}
  {const path = $derived(withVisibleControls(decoded?.path ?? source))}
  {const nameAt = $derived(path.lastIndexOf('/') + 1)}
  {#if isOpen}<ChevronDown size={14} />{:else}<ChevronRight size={14} />{/if}
  <span class="path" title={source}>
    <span class="clip folder"><bdi>{path.slice(0, nameAt)}</bdi></span><strong class="clip">
      {path.slice(nameAt)}
    </strong>
  </span>
  {#if decoded}
    <Badge health="busy" text="Decoded" />
    <span class="dim clip" title={decoded.configs.join('\n')}>
      in {decoded.configs[0]}{decoded.configs.length > 1 ? ` and ${counted(decoded.configs.length - 1, 'other')}` : ''}
    </span>
  {/if}
  <span class="dim count">{counted(count, 'hit')}</span>
{/snippet}

<div
  class="column"
  role="grid"
  aria-label="Hits"
  aria-rowcount={rows.length}
  aria-activedescendant={position >= 0 ? `${id}-${results.cursor}` : undefined}
  tabindex="0"
  bind:this={grid}
  {onkeydown}
>
  <VList
    bind:this={list}
    data={rows}
    getKey={({ key }) => key}
    itemSize={context === 0 ? 34 : 90}
    role="rowgroup"
    tabindex={-1}
  >
    {#snippet children(row, index)}
      {const isCursor = $derived(row.key === results.cursor)}
      <!-- svelte-ignore a11y_click_events_have_key_events (the grid handles the keys) -->
      <div
        class={[row.kind, { cursor: isCursor }]}
        id="{id}-{row.key}"
        role="row"
        aria-rowindex={index + 1}
        tabindex="-1"
        onclick={(event) => onclick(row, event)}
        onfocus={() => grid?.focus()}
      >
        {#if row.kind === 'file'}
          <div class="row" role="rowheader" aria-expanded={row.position > 0}>
            {@render heading(row.file, row.position > 0)}
          </div>
        {:else if row.kind === 'hit'}
          <HitLines {results} file={row.file} hit={row.position} {context} {revealed} {isCursor} />
        {:else}
          <div class="link" role="gridcell">
            {#if row.position < row.file.kept}
              Show more: {counted(row.file.count - row.position, 'other hit')} in this file
            {:else}
              Open the file for the {counted(row.file.count - row.position, 'hit')} after these
            {/if}
          </div>
        {/if}
      </div>
    {/snippet}
  </VList>
</div>

<style>
  [role='row'] {
    cursor: pointer;
  }
  [role='row']:hover {
    background: var(--raise);
  }
  .file {
    padding: 5px 14px 5px 10px;
    border-top: 1px solid var(--line);
    background: var(--side);
  }
  .file :global(svg) {
    flex: none;
    color: var(--dim);
  }
  .path {
    display: flex;
    min-width: 0;
  }
  /* The end of a path says most, so it is the start that gives way. */
  .folder {
    direction: rtl;
  }
  strong {
    flex: none;
    max-width: 70cqw;
    font-weight: 600;
  }
  .count {
    flex: none;
    margin-left: auto;
  }
  .more {
    padding: 3px 14px 5px 78px;
  }
  [role='row'].cursor {
    background: var(--accent-bg);
  }
  [role='grid']:focus-visible .cursor {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  [role='grid']:focus-visible:has(.cursor) {
    outline: none;
  }
</style>
