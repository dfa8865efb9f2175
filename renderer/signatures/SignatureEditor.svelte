<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onDestroy, untrack } from 'svelte';
  import { counted, messageOf } from '#analyzer/text/words.ts';
  import type { ListedSignature, Trial } from '#electron/service/signatures/api.ts';
  import { api } from '../state/api.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import TrialResults from './TrialResults.svelte';
  import { unsavedTexts } from './unsaved.ts';

  interface Props {
    text: string;
    saved?: ListedSignature;
    /** Called with the signature to show next, if any. */
    ondone: (id?: string) => void;
  }

  const { text, saved, ondone }: Props = $props();

  const original = untrack(() => text);
  let edited = $state(unsavedTexts.get(original) ?? original);
  let error = $state('');
  let trials = $state<Trial[]>();
  let casesLeft = $state(0);
  let isDeleting = $state(false);
  const isEditable = $derived(!saved || saved.origin === 'own');

  onDestroy(() => (casesLeft = 0));

  async function reporting(work: () => Promise<void>): Promise<void> {
    error = '';
    await work().catch((reason: unknown) => (error = messageOf(reason)));
    casesLeft = 0;
  }

  async function tryOut(): Promise<void> {
    const [cases, tried] = [await api.listCases(), edited];
    [trials, casesLeft] = [undefined, cases.length];
    for (const { id } of cases) {
      if (casesLeft === 0) return;
      const found = await api.trySignature(tried, id);
      trials = [...(trials ?? []), ...found];
      casesLeft = Math.max(0, casesLeft - 1);
    }
  }

  async function save(): Promise<void> {
    const id = await api.saveSignature(edited, saved?.id ?? null);
    unsavedTexts.delete(original);
    ondone(id);
  }
</script>

<section class="column" aria-label="Signature">
  <header class="toolbar">
    <strong class="grow clip" title={saved?.path}>{saved?.id ?? 'New signature'}</strong>
    {#if casesLeft > 0}
      <button class="button" onclick={() => (casesLeft = 0)}>Stop ({counted(casesLeft, 'case')} left)</button>
    {:else}
      <button class="button" onclick={() => reporting(tryOut)}>Try on stored cases</button>
    {/if}
    {#if saved?.origin === 'own'}<button class="button" onclick={() => (isDeleting = true)}>Delete</button>{/if}
    {#if isEditable}<button class="button primary" onclick={() => reporting(save)}>Save</button>{/if}
    <button class="icon-button" aria-label="Close the signature" onclick={() => ondone()}><X size={15} /></button>
  </header>
  {#if error}<p class="error toned wrap" role="alert" data-health="bad">{error}</p>{/if}
  <textarea
    class="grow mono"
    aria-label="Signature file"
    readonly={!isEditable}
    bind:value={edited}
    oninput={() => unsavedTexts.set(original, edited)}></textarea>
  {#if trials}<TrialResults {trials} />{/if}
</section>

{#if isDeleting && saved}
  <Dialog
    title="Delete {saved.id}?"
    action="Delete"
    danger
    onconfirm={() => api.deleteSignature(saved.id).then(() => ondone())}
    onclose={() => (isDeleting = false)}
  >
    <p>Its file is removed, and stored cases are diagnosed without it.</p>
  </Dialog>
{/if}

<style>
  textarea {
    padding: 10px 14px;
    border: 0;
    background: var(--bg);
    color: inherit;
    resize: none;
  }
  .error {
    padding: 6px 14px;
    background: var(--tone-bg);
  }
</style>
