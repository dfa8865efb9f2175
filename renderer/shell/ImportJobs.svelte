<script lang="ts">
  import { counted, formatBytes } from '../../analyzer/text/words.ts';
  import type { ImportProgress } from '../../electron/service/imports.ts';
  import { api } from '../state/api.svelte.ts';
  import { imports } from '../state/imports.svelte.ts';

  function describe(progress: ImportProgress | null): string {
    if (!progress) return 'Starting…';
    if (progress.stage === 'diagnosing') return 'Diagnosing…';
    return `${formatBytes(progress.bytesRead)} of ${formatBytes(progress.bytesTotal)} · ${counted(progress.files, 'file')}`;
  }
</script>

<div class="jobs">
  {#each imports.jobs as { id, label, progress, error, open } (id)}
    <div class="job" role={error ? 'alert' : 'status'}>
      {#if error}
        <strong class="clip toned" data-health="bad">Could not import {label}</strong>
        <p class="wrap scroll reason">{error}</p>
        <footer class="row"><button class="button" onclick={() => imports.dismiss(id)}>Dismiss</button></footer>
      {:else if open}
        <strong class="clip">Imported {label}</strong>
        <footer class="row">
          <button class="button" onclick={() => imports.dismiss(id)}>Dismiss</button>
          <button class="button primary" onclick={open}>Open</button>
        </footer>
      {:else}
        <strong class="clip">Importing {label}</strong>
        <progress aria-label="Import progress" value={progress?.bytesRead ?? 0} max={progress?.bytesTotal || 1}
        ></progress>
        <footer class="row">
          <span class="dim grow">{describe(progress)}</span>
          <button class="button" onclick={() => api.cancelImport(id)}>Cancel</button>
        </footer>
      {/if}
    </div>
  {/each}
</div>

<style>
  .jobs {
    position: fixed;
    right: 16px;
    bottom: 40px;
    z-index: 5;
    display: grid;
    gap: 8px;
  }
  .job {
    display: grid;
    gap: 8px;
    width: 400px;
    padding: 12px 14px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--bg);
    box-shadow: 0 6px 24px rgb(0 0 0 / 0.16);
  }
  .reason {
    max-height: 220px;
  }
  footer {
    justify-content: end;
  }
</style>
