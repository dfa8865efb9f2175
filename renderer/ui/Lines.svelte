<script lang="ts">
  import { VList, type VListHandle } from 'virtua/svelte';
  import type { LineRange } from '#analyzer/manifests/locate-field.ts';

  interface Props {
    label: string;
    lines: string[];
    firstLine?: number;
    /** The lines to tint, and a text to mark within them. */
    marked?: LineRange | null;
    markedText?: string;
    /** The line to bring into view. */
    scrollTo?: number;
  }

  const { label, lines, firstLine = 1, marked = null, markedText = '', scrollTo }: Props = $props();

  const ROOM_ABOVE = 120;

  let list = $state<VListHandle>();

  $effect(() => {
    if (scrollTo !== undefined)
      list?.scrollToIndex(Math.min(scrollTo - firstLine, lines.length - 1), { offset: -ROOM_ABOVE });
  });
</script>

<div class="mono lines" role="group" aria-label={label} style:--digits={String(firstLine + lines.length).length}>
  <VList bind:this={list} data={lines} tabindex={0}>
    {#snippet children(text, index)}
      {const number = $derived(firstLine + index)}
      {const isMarked = $derived(marked !== null && number >= marked.first && number <= marked.last)}
      {const at = $derived(isMarked && markedText ? text.lastIndexOf(markedText) : -1)}
      <div class="line" aria-current={isMarked ? 'location' : undefined}>
        <span class="number">{number}</span>
        <span class="wrap">
          {#if at < 0}{text}{:else}{text.slice(0, at)}<mark>{markedText}</mark>{text.slice(at + markedText.length)}{/if}
        </span>
      </div>
    {/snippet}
  </VList>
</div>

<style>
  .lines {
    height: 100%;
  }
  .line {
    display: grid;
    grid-template-columns: calc(var(--digits) * 1ch + 24px) minmax(0, 1fr);
    padding-right: 12px;
  }
  .line[aria-current] {
    background: var(--accent-bg);
    box-shadow: inset 3px 0 var(--accent);
  }
  .number {
    padding-right: 12px;
    color: var(--dim);
    text-align: right;
    user-select: none;
  }
</style>
