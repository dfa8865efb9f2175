<script lang="ts">
  import type { FindingVerdict } from '#analyzer/casework/casework.ts';
  import { symptomsOf } from '#analyzer/diagnosis/finding.ts';
  import { counted } from '#analyzer/text/words.ts';
  import { getSnapshot } from '../state/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { getCasework, type StandingFinding } from './casework.svelte.ts';
  import TextArea from './TextArea.svelte';

  const { finding }: { finding: StandingFinding } = $props();

  const { report } = getSnapshot();
  const casework = getCasework();
  const symptoms = $derived(symptomsOf(finding, casework.findings).length);
  let choice = $state<FindingVerdict['verdict'] | null>(null);
  let reason = $state('');
  let reasonSeen = '';

  function choose(verdict: FindingVerdict['verdict']): void {
    choice = verdict;
    reasonSeen = finding.verdict?.snapshotId === report.id ? finding.verdict.reason : '';
    reason = finding.verdict?.verdict === verdict ? finding.verdict.reason : '';
  }
</script>

<button class="button" aria-pressed={finding.verdict?.verdict === 'confirmed'} onclick={() => choose('confirmed')}>
  Confirm
</button>
<button class="button" aria-pressed={finding.verdict?.verdict === 'dismissed'} onclick={() => choose('dismissed')}>
  Dismiss
</button>

{#if choice}
  {const verdict = $derived(choice)}
  {const isConfirming = $derived(verdict === 'confirmed')}
  <Dialog
    title={isConfirming
      ? `Confirm it as a ${finding.role === 'cause' ? 'cause' : 'symptom'} in this case`
      : 'Dismiss this finding'}
    action={isConfirming ? 'Confirm' : 'Dismiss'}
    onconfirm={() => casework.setVerdict({ findingId: finding.id, verdict, reason }, reasonSeen)}
    onclose={() => (choice = null)}
  >
    <p class="wrap">{finding.title}</p>
    <TextArea
      label="Reason"
      placeholder={isConfirming ? 'How you know (optional)' : 'Why it is wrong, or does not matter'}
      rows={3}
      submitsOnEnter
      bind:value={reason}
    />
    <p class="dim">
      {#if !isConfirming}
        It no longer counts in this case, unless its evidence changes.
        {#if symptoms > 0}The {counted(symptoms, 'finding')} that it explained will count without it.{/if}
      {:else if finding.role === 'cause'}
        The overview, the case list and the summary will call it the cause.
      {:else}
        This says that it is real. It does not make it the cause.
      {/if}
    </p>
  </Dialog>
{/if}
