<script lang="ts">
  import type { EntryLabel } from '#analyzer/machine-config/entry.ts';
  import { treeOf, type Folder } from './file-tree.ts';

  const { entries, selected, onselect }: { entries: EntryLabel[]; selected?: string; onselect: (key: string) => void } =
    $props();
</script>

{#snippet contents({ folders, leaves }: Folder, depth: number)}
  <ul style:--depth={depth}>
    {#each folders as folder (folder.name)}
      <li>
        <details open>
          <summary class="clip dim">{folder.name}</summary>
          {@render contents(folder, depth + 1)}
        </details>
      </li>
    {/each}
    {#each leaves as { name, key } (key)}
      <li>
        <button class="clip" aria-current={key === selected} title={name} onclick={() => onselect(key)}>{name}</button>
      </li>
    {/each}
  </ul>
{/snippet}

<div class="mono tree" role="group" aria-label="Files of the config">{@render contents(treeOf(entries), 0)}</div>

<style>
  .tree {
    padding: 8px 0;
  }
  summary,
  button {
    width: 100%;
    padding: 2px 14px 2px calc(14px + var(--depth) * 14px);
    cursor: pointer;
  }
  button {
    display: block;
    padding-left: calc(27px + var(--depth) * 14px);
  }
  button:hover {
    background: var(--raise);
  }
  button[aria-current='true'] {
    background: var(--accent-bg);
  }
</style>
