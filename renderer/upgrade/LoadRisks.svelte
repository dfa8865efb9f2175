<script lang="ts">
  import { counted, messageOf } from '#analyzer/text/words.ts';
  import { api } from '../state/api.svelte.ts';

  const { onloaded }: { onloaded: () => void } = $props();

  let notice = $state('');

  async function loadData(what: 'files' | 'folder'): Promise<void> {
    const [path] = await window.desktop.choosePaths(what);
    if (!path) return;
    try {
      const { skipped } = await api.loadRiskData(path);
      notice = skipped.length > 0 ? `${counted(skipped.length, 'file')} could not be read, such as ${skipped[0]}` : '';
      onloaded();
    } catch (error) {
      notice = messageOf(error);
    }
  }
</script>

<p class="row">
  <span class="dim">Risk data:</span>
  <button class="link" onclick={() => loadData('files')}>Load archive…</button>
  <button class="link" onclick={() => loadData('folder')}>Load folder…</button>
</p>
{#if notice}<p role="alert" class="toned wrap" data-health="bad">{notice}</p>{/if}
