<script lang="ts">
  import { caseHeading } from '#analyzer/casework/case-fields.ts';
  import { counted, formatBytes } from '#analyzer/text/words.ts';
  import type { ListedCase } from '#electron/service/cases.ts';
  import { forgetTexts } from '../casework/case-texts.ts';
  import { api } from '../state/api.svelte.ts';
  import { imports } from '../state/imports.svelte.ts';
  import { navigation } from '../state/navigation.svelte.ts';
  import { revisions } from '../state/revisions.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';

  const { record, onclose }: { record: ListedCase; onclose: () => void } = $props();

  async function remove(): Promise<void> {
    const { id } = record;
    const { warning } = await api.deleteCase(id);
    if (warning) imports.fail('Some of the case is not removed yet', warning);
    forgetTexts(id);
    navigation.forgetCase(id);
    revisions.library++;
  }
</script>

<Dialog title="Delete “{caseHeading(record)}”?" action="Delete" danger onconfirm={remove} {onclose}>
  <p>
    This removes its {counted(record.snapshots.length, 'snapshot')} ({formatBytes(record.bytes)}), conclusion, notes,
    pins and verdicts from this machine for good, and from Casebook's backups. The files that you imported or exported
    are not touched.
  </p>
</Dialog>
