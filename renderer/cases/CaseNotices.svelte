<script lang="ts">
  import { capitalised } from '#analyzer/text/words.ts';
  import CauseDialog from '../casework/CauseDialog.svelte';
  import { concluding } from '../casework/concluding.svelte.ts';
  import PinDialog from '../casework/PinDialog.svelte';
  import { pinning } from '../casework/pinning.svelte.ts';
  import { unsaved } from '../casework/saved-text.svelte.ts';
  import { api } from '../state/api.svelte.ts';
  import CopyButton from '../ui/CopyButton.svelte';
  import { caseFiles } from './case-files.svelte.ts';

  const failed = $derived([...unsaved].filter(({ error }) => error !== null));
</script>

{#if pinning.request}
  {#key pinning.request}<PinDialog request={pinning.request} onclose={() => (pinning.request = null)} />{/key}
{/if}

{#if concluding.request}
  {#key concluding.request}<CauseDialog
      request={concluding.request}
      onclose={() => (concluding.request = null)}
    />{/key}
{/if}

{#each failed as text (text)}
  <div class="job" role="alert">
    <strong class="wrap toned" data-health="bad">{text.storage.describe()} could not be saved</strong>
    <p class="wrap">{text.error}</p>
    <p class="dim">Your text is still here, and saving is tried again every few seconds.</p>
    <footer class="row">
      <button class="button" onclick={() => text.discard()}>Discard changes</button>
      <CopyButton text={text.text} label="Copy text" />
      <button class="button" onclick={() => text.flush()}>Try now</button>
    </footer>
  </div>
{/each}
{#each caseFiles.jobs as { id, title, progress, outcome } (id)}
  <div class="job" role={outcome?.isError ? 'alert' : 'status'}>
    {#if outcome}
      <strong class={['clip', { toned: outcome.isError }]} data-health="bad">{outcome.title}</strong>
      {#if outcome.detail}<p class="wrap">{outcome.detail}</p>{/if}
      <footer class="row">
        <button class="button" onclick={() => caseFiles.dismiss(id)}>Close</button>
        {#each outcome.actions as { label, run } (label)}
          <button class="button" onclick={() => (run(), caseFiles.dismiss(id))}>{label}</button>
        {/each}
      </footer>
    {:else}
      <strong class="clip">{title}</strong>
      <progress aria-label={title} value={progress?.done ?? 0} max={progress?.total || 1}></progress>
      <footer class="row">
        <span class="dim grow">{capitalised(progress?.stage ?? 'starting')}…</span>
        <button class="button" onclick={() => api.cancelCaseFile(id)}>Cancel</button>
      </footer>
    {/if}
  </div>
{/each}
