<script lang="ts">
  import { api } from '../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { imports } from '../state/imports.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { getCasework } from './casework.svelte.ts';
  import CauseButton from './CauseButton.svelte';

  const { report } = getSnapshot();
  const pane = getPane();
  const casework = getCasework();
  let isWithdrawing = $state(false);

  async function makeSignature(): Promise<void> {
    try {
      pane.showBeside({ view: 'signatures', draft: await api.signatureOfConclusion(report.caseId) });
    } catch (error) {
      imports.fail('No signature was made', error);
    }
  }
</script>

<CauseButton label="Edit…" />
<button class="button" title="So that the team's next case with this cause is recognised" onclick={makeSignature}>
  Make a signature
</button>
<button class="button" aria-haspopup="dialog" onclick={() => (isWithdrawing = true)}>Withdraw…</button>

{#if isWithdrawing}
  <Dialog
    title="Withdraw the conclusion?"
    action="Withdraw"
    onconfirm={() => casework.withdrawConclusion()}
    onclose={() => (isWithdrawing = false)}
  >
    <p>The findings count as diagnosed again. Your words go into the notes, and the pins stay.</p>
  </Dialog>
{/if}
