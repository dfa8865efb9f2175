<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { VList } from 'virtua/svelte';
  import {
    diffWords,
    foldRows,
    isFold,
    type DiffLine,
    type DiffRow,
    type WordPart,
  } from '../../analyzer/diff/line-diff.ts';
  import { counted } from '../../analyzer/text/words.ts';

  const { rows, leftTitle, rightTitle }: { rows: DiffRow[]; leftTitle: string; rightTitle: string } = $props();

  const opened = $derived.by(() => {
    void rows;
    return new SvelteSet<number>();
  });
  const items = $derived(foldRows(rows, opened));
</script>

{#snippet side(line: DiffLine | null, sign: '' | '−' | '+', words: WordPart[] | undefined)}
  <div class={['side', { gap: !line }]} data-health={!line || !sign ? undefined : sign === '+' ? 'ok' : 'bad'}>
    {#if line}
      <span class="number">{line.number}</span>
      <span class="sign toned">{sign}</span>
      <span class="wrap">
        {#each words ?? [{ text: line.text, changed: false }] as word, position (position)}{#if !word.changed}{word.text}{:else if sign === '+'}<ins>
              {word.text}
            </ins>{:else}<del>{word.text}</del>{/if}{/each}
      </span>
    {/if}
  </div>
{/snippet}

<div class="column" role="group" aria-label="Side-by-side diff">
  <div class="pair titles mono">
    <span class="clip" title={leftTitle}>{leftTitle}</span>
    <span class="clip" title={rightTitle}>{rightTitle}</span>
  </div>
  <div class="grow mono">
    {#key rows}
      <VList data={items} style="scrollbar-gutter: stable">
        {#snippet children(item)}
          {#if isFold(item)}
            <button class="fold" onclick={() => opened.add(item.start)}>
              ⋯ {counted(item.count, 'unchanged line')}
            </button>
          {:else}
            {const words = $derived(
              item.changed && item.left && item.right ? diffWords(item.left.text, item.right.text) : undefined,
            )}
            <div class="pair">
              {@render side(item.left, item.changed ? '−' : '', words?.left)}
              {@render side(item.right, item.changed ? '+' : '', words?.right)}
            </div>
          {/if}
        {/snippet}
      </VList>
    {/key}
  </div>
</div>

<style>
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
    display: grid;
    grid-template-columns: 42px 18px minmax(0, 1fr);
    padding-right: 8px;
  }
  .side[data-health] {
    background: var(--tone-bg);
  }
  .gap {
    background: var(--raise);
  }
  .number,
  .sign {
    text-align: center;
    user-select: none;
  }
  .number {
    color: var(--dim);
    text-align: right;
  }
  ins,
  del {
    border-radius: 2px;
    background: var(--added);
    text-decoration: none;
  }
  del {
    background: var(--removed);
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
