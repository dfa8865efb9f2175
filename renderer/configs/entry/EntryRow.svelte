<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { EntryLabel } from '#analyzer/machine-config/entry.ts';
  import { titleOfEntry } from '#analyzer/machine-config/wording.ts';

  interface Props {
    entry: EntryLabel;
    isSelected: boolean;
    onselect: () => void;
    /** A second line. */
    detail?: string;
    before?: Snippet;
    after?: Snippet;
  }

  const { entry, isSelected, onselect, detail = '', before, after }: Props = $props();
</script>

<li>
  <button aria-current={isSelected} title={entry.name} onclick={onselect}>
    <span>{@render before?.()}</span>
    <!-- Long paths lose their start, since the file's name matters most. -->
    <span class={['clip name', { mono: titleOfEntry(entry) === entry.name }]}><bdi>{titleOfEntry(entry)}</bdi></span>
    {@render after?.()}
    {#if detail}<span class="dim clip detail" title={detail}>{detail}</span>{/if}
  </button>
</li>

<style>
  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    width: 100%;
    padding: 5px 14px;
  }
  button:hover {
    background: var(--raise);
  }
  button[aria-current='true'] {
    background: var(--accent-bg);
  }
  .name {
    padding-right: 4px;
    direction: rtl;
    text-align: left;
  }
  .detail {
    grid-area: 2 / 2 / auto / -1;
    font-size: 12px;
  }
</style>
