<script lang="ts">
  import { counted, formatBytes } from '#analyzer/text/words.ts';
  import type { ImportProgress } from '#electron/service/imports/api.ts';
  import CaseNotices from '../cases/CaseNotices.svelte';
  import { api, service } from '../state/api.svelte.ts';
  import { imports } from '../state/imports.svelte.ts';
  import { repair } from './repair.svelte.ts';

  let stopsSeen = $state(0);

  function describe(progress: ImportProgress | null): string {
    if (!progress) return 'Starting…';
    if (progress.stage === 'diagnosing') return 'Diagnosing…';
    const total = progress.bytesTotal > 0 ? ` of ${formatBytes(progress.bytesTotal)}` : '';
    return `${formatBytes(progress.bytesRead)}${total} · ${counted(progress.files, 'file')}`;
  }
</script>

<div class="jobs">
  {#if service.stops > stopsSeen}
    <div class="job" role="alert">
      <strong class="toned" data-health="warn">The background service stopped</strong>
      <p>It starts again by itself. Nothing that was stored is lost, but a running import or search has ended.</p>
      <footer class="row"><button class="button" onclick={() => (stopsSeen = service.stops)}>Dismiss</button></footer>
    </div>
  {/if}
  {#if repair.isRunning}
    <div class="job" role="status"><strong>Repairing the library…</strong></div>
  {:else if repair.offer || repair.error}
    {const isSetAside = $derived(!repair.error && !repair.offer?.isDamaged)}
    <div class="job" role="alert">
      <strong class="toned" data-health={isSetAside ? 'warn' : 'bad'}>
        {repair.error ? 'The repair failed' : isSetAside ? 'Some data was set aside' : 'The library is damaged'}
      </strong>
      <p class="wrap">{repair.error || repair.offer?.reason}</p>
      <p class="dim">
        Repair {isSetAside ? 'brings it back' : 'restores the newest sound backup'}, and says what may be missing. It
        deletes nothing of yours.
      </p>
      <footer class="row">
        <button class="button" onclick={() => repair.dismiss()}>Later</button>
        <button class="button primary" onclick={() => repair.run()}>Repair</button>
      </footer>
    </div>
  {/if}
  <CaseNotices />
  {#each imports.jobs as { id, label, progress, outcome } (id)}
    <div class="job" role={outcome?.isError ? 'alert' : 'status'}>
      {#if outcome}
        <strong class={['clip', { toned: outcome.isError }]} data-health="bad">{outcome.title}</strong>
        {#if outcome.detail}<p class="wrap scroll reason">{outcome.detail}</p>{/if}
        <footer class="row">
          <button class="button" onclick={() => imports.dismiss(id)}>Dismiss</button>
          {#each outcome.actions as { label, run } (label)}
            <button class="button" onclick={() => (imports.dismiss(id), run())}>{label}</button>
          {/each}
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
  .jobs :global(.job) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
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
  .jobs :global(.job footer) {
    justify-content: end;
  }
</style>
