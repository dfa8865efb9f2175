<script lang="ts">
  import { messageOf } from '#analyzer/text/words.ts';
  import { imports } from '../state/imports.svelte.ts';
  import { load } from '../state/loading.svelte.ts';

  const folder = load(() => window.desktop.dataFolder());
  const isImporting = $derived(imports.jobs.some(({ outcome }) => outcome === null));
  let error = $state('');

  function change(to: 'default' | 'chosen'): void {
    window.desktop.changeDataFolder(to).catch((reason: unknown) => (error = messageOf(reason)));
  }
</script>

<div class="folder" role="group" aria-label="Data folder">
  <code class="wrap">{folder.value?.path}</code>
  {#if folder.value?.chosenBy === 'environment'}
    <p class="dim">Set by CASEBOOK_HOME. Start Casebook without it to choose a folder here.</p>
  {:else if folder.value}
    <div class="row">
      <button type="button" class="button" disabled={isImporting} onclick={() => change('chosen')}>Change…</button>
      {#if folder.value.chosenBy === 'user'}
        <button type="button" class="button" disabled={isImporting} onclick={() => change('default')}>
          Use the default
        </button>
      {/if}
    </div>
    <p class="dim">
      {isImporting ? 'Wait for the import to end.' : ''}
      Casebook restarts on the other folder, and the command line follows. Your cases are not moved: they stay in this one.
    </p>
  {/if}
  {#if error}<p role="alert" class="toned wrap" data-health="bad">{error}</p>{/if}
</div>

<style>
  .folder {
    display: grid;
    gap: 6px;
  }
  p {
    font-size: 12px;
  }
</style>
