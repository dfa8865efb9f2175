<script lang="ts">
  import type { StoredVerdict } from '#analyzer/casework/casework.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { getCasework } from './casework.svelte.ts';

  const { verdict }: { verdict: StoredVerdict } = $props();

  const casework = getCasework();
  let isAsking = $state(false);
</script>

<button class="link" aria-label="Withdraw the verdict on: {verdict.finding.title}" onclick={() => (isAsking = true)}>
  Withdraw
</button>
{#if isAsking}
  <Dialog
    title="Withdraw this verdict?"
    action="Withdraw"
    onconfirm={() => casework.removeVerdict(verdict)}
    onclose={() => (isAsking = false)}
  >
    <p class="wrap">{verdict.finding.title}</p>
    <p class="dim">It counts as diagnosed again{verdict.reason ? ', and your reason is deleted' : ''}.</p>
  </Dialog>
{/if}
