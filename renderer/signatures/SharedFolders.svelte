<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { api } from '../state/api.svelte.ts';

  const { folders, onchange }: { folders: string[]; onchange: () => void } = $props();

  async function add(): Promise<void> {
    for (const path of await window.desktop.choosePaths('folder')) await api.addSignatureFolder(path);
    onchange();
  }
</script>

<footer>
  {#each folders as folder (folder)}
    <p class="row">
      <code class="grow clip" title={folder}>{folder}</code>
      <button
        class="icon-button"
        aria-label="Stop using {folder}"
        title="Stop using it"
        onclick={() => api.removeSignatureFolder(folder).then(onchange)}
      >
        <X size={14} />
      </button>
    </p>
  {/each}
  <p class="row">
    <span class="dim grow clip">To make your own, select text in a log.</span>
    <button class="link" onclick={add}>Add a shared folder…</button>
  </p>
</footer>

<style>
  footer {
    padding: 6px 14px;
    border-top: 1px solid var(--line);
    background: var(--raise);
  }
</style>
