<script lang="ts">
  import { unsaved } from '../casework/saved-text.svelte.ts';
  import { unsavedTexts } from '../signatures/unsaved.ts';
  import { allEditors } from '../summary/editor.svelte.ts';
  import CopyButton from '../ui/CopyButton.svelte';
  import Dialog from '../ui/Dialog.svelte';

  interface Unsaved {
    what: string;
    text: string;
  }

  let atRisk = $state.raw<Unsaved[]>([]);
  let mayClose = false;

  function findUnsaved(): Unsaved[] {
    return [
      ...[...unsaved].map(({ storage, text }) => ({ what: storage.describe(), text })),
      ...allEditors()
        .filter((editor) => editor.isBehind)
        .map(({ edits }) => ({
          what: 'The edits of a summary',
          text: edits.sections.flatMap(({ markdown }) => markdown ?? []).join('\n\n'),
        })),
      ...[...unsavedTexts].flatMap(([original, text]) => (text === original ? [] : { what: 'A signature', text })),
    ];
  }

  /** The window closes once all is saved, or the user gives up the rest. */
  async function onbeforeunload(event: BeforeUnloadEvent): Promise<void> {
    if (mayClose || findUnsaved().length === 0) return;
    event.preventDefault();
    await Promise.all([...unsaved, ...allEditors()].map((text) => text.flush()));
    atRisk = findUnsaved();
    if (atRisk.length === 0) setTimeout(() => window.close());
  }

  function discardAndClose(): Promise<void> {
    mayClose = true;
    window.close();
    return Promise.resolve();
  }
</script>

<svelte:window {onbeforeunload} />

{#if atRisk.length > 0}
  <Dialog
    title="Close without saving?"
    action="Discard and close"
    danger
    onconfirm={discardAndClose}
    onclose={() => (atRisk = [])}
  >
    <p>What you typed here is not saved:</p>
    <ul class="card">
      {#each atRisk as { what, text }, position (position)}
        <li class="row"><span class="grow wrap">{what}</span> <CopyButton {text} label="Copy text" /></li>
      {/each}
    </ul>
  </Dialog>
{/if}
