<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import type { FileHits } from '#electron/service/search/api.ts';
  import CauseButton from '../casework/CauseButton.svelte';
  import PinButton from '../casework/PinButton.svelte';
  import MomentLink from '../logs/moment/MomentLink.svelte';
  import { load } from '../state/loading.svelte.ts';
  import type { SearchResults } from './results.svelte.ts';

  interface Props {
    results: SearchResults;
    file: FileHits;
    hit: number;
    context: number;
    revealed: boolean;
    isCursor: boolean;
  }

  const { results, file, hit, context, revealed, isCursor }: Props = $props();

  /** Rows that only fly past while the scroll bar is dragged are not worth reading. */
  const SETTLING = 25;

  const fileIndex = $derived(file.index);
  const preview = load(async () => {
    const [wanted, signal] = [[fileIndex, hit, context, revealed] as const, getAbortSignal()];
    await new Promise((resolve) => setTimeout(resolve, SETTLING));
    signal.throwIfAborted();
    return results.preview(...wanted);
  });
  let isPointedAt = $state(false);
</script>

<div
  class={['cell', { spaced: context > 0 }]}
  role="gridcell"
  tabindex="-1"
  onpointerenter={() => (isPointedAt = true)}
  onpointerleave={() => (isPointedAt = false)}
  onfocus={({ currentTarget }) => currentTarget.closest<HTMLElement>('[role=grid]')?.focus()}
>
  {#if preview.value}
    {const shown = $derived(preview.value)}
    {#each shown.lines as { line, parts } (line)}
      <div class={['line mono', { dim: line !== shown.line }]}>
        <span class="dim number">{line}</span>
        <span class={line === shown.line ? 'wrap' : 'clip context'}>
          {#each parts as { text, isMatch }, position (position)}
            {#if isMatch}<mark>{text}</mark>{:else}{text}{/if}
          {/each}
          {#if shown.isMasked && line === shown.line}<em class="dim">The match is in a hidden secret.</em>{/if}
        </span>
      </div>
    {/each}
    {#if (isCursor || isPointedAt) && !file.decoded}
      <div class={['row actions', { isCursor }]}>
        {#if shown.time !== null}<MomentLink time={shown.time} sources={[file.source]} line={shown.line}>
            Same moment
          </MomentLink>{/if}
        <PinButton target={{ kind: 'lines', source: file.source, firstLine: shown.line, lastLine: shown.line }} />
        <CauseButton target={{ kind: 'lines', source: file.source, firstLine: shown.line, lastLine: shown.line }} />
      </div>
    {/if}
  {:else}
    <div class="line mono dim"><span></span><span>{preview.error ?? '…'}</span></div>
  {/if}
</div>

<style>
  .cell {
    position: relative;
    padding: 2px 14px 2px 0;
  }
  .spaced {
    padding-block: 4px;
  }
  .line {
    display: grid;
    grid-template-columns: 66px minmax(0, 1fr);
    gap: 12px;
  }
  .number {
    text-align: right;
    user-select: none;
  }
  .context {
    white-space: pre;
  }
  em {
    margin-left: 8px;
  }
  .actions {
    position: absolute;
    z-index: 1;
    right: 14px;
    bottom: 2px;
    padding-left: 10px;
    background: var(--raise);
  }
  .isCursor {
    background: var(--accent-bg);
  }
  .actions :global(.button) {
    height: 19px;
  }
</style>
