<script lang="ts">
  import { caseHeading } from '#analyzer/casework/case-fields.ts';
  import { counted } from '#analyzer/text/words.ts';
  import type { ListedCase } from '#electron/service/cases.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { caseFiles } from './case-files.svelte.ts';

  const { record, onclose }: { record: ListedCase; onclose: () => void } = $props();
</script>

<Dialog
  title="Hand over “{caseHeading(record)}”"
  action="Save case file…"
  onconfirm={() => caseFiles.save(record)}
  {onclose}
>
  <p>
    A colleague opens this one file in Casebook, and has the {counted(record.snapshots.length, 'snapshot')} with your notes,
    pins, verdicts, conclusion and summary edits. When they hand it back, it merges into this case.
  </p>
  <p class="warning" data-health="warn">
    <strong class="toned">It holds the customer’s raw data.</strong> Secrets in it are neither masked nor encrypted. Send
    it only where you may send the must-gather itself. For anyone else, export the summary.
  </p>
</Dialog>

<style>
  .warning {
    padding: 8px 12px;
    border-radius: 8px;
    background: var(--tone-bg);
  }
</style>
