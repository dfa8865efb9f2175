<script lang="ts">
  import { caseHeading } from '#analyzer/casework/case-fields.ts';
  import type { ListedCase } from '#electron/service/cases.ts';
  import { readCasework } from '../casework/case-texts.ts';
  import CaseForm from '../casework/CaseForm.svelte';
  import NotesEditor from '../casework/NotesEditor.svelte';
  import { imports } from '../state/imports.svelte.ts';
  import { load } from '../state/loading.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';

  /** A case whose snapshots were all deleted still has its notes, but no views to show them in. */
  const { record, onclose }: { record: ListedCase; onclose: () => void } = $props();

  const work = load(() => readCasework(record.id));

  function importInto(): void {
    void imports.choose('files', { caseName: record.name });
    onclose();
  }
</script>

<dialog aria-label={caseHeading(record)} {onclose} {@attach (dialog: HTMLDialogElement) => dialog.showModal()}>
  <div class="column">
    <Loaded from={work} what="the case notes">
      {#snippet children({ record, texts })}
        <CaseForm {record} {texts} onchange={work.reload} />
        <div class="grow"><NotesEditor notes={texts.notes} /></div>
      {/snippet}
    </Loaded>
    <footer class="row">
      <span class="dim grow">This case has no snapshots.</span>
      <button class="button" onclick={importInto}>Import into it…</button>
      <button class="button primary" onclick={onclose}>Close</button>
    </footer>
  </div>
</dialog>

<style>
  dialog {
    width: 720px;
    height: 600px;
    padding: 20px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--bg);
    color: inherit;
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 0.35);
  }
  .column {
    gap: 14px;
  }
</style>
