<script lang="ts">
  import { SUBJECT } from '#analyzer/summary/document.ts';
  import { editOf, withEdit, withoutSection } from '#analyzer/summary/edits.ts';
  import type { OutlineEntry } from '#analyzer/summary/summary.ts';
  import Dialog from '../ui/Dialog.svelte';
  import type { Editor } from './editor.svelte.ts';

  interface Props {
    entry: OutlineEntry;
    /** The ids of those that the summary tells now. */
    causes: string[];
    editor: Editor;
    onclose: () => void;
  }

  const { entry, causes, editor, onclose }: Props = $props();

  const edit = $derived(editOf(editor.edits, entry.id));
  const isEdited = $derived(edit?.markdown !== undefined);
  let isDiscarding = $state(false);

  function type(markdown: string): void {
    editor.change(withEdit(editor.edits, entry.id, { markdown, ...(!isEdited && { basis: entry.basis, causes }) }));
  }

  async function discard(): Promise<void> {
    const { id, isOwn } = entry;
    editor.change(
      isOwn
        ? withoutSection(editor.edits, id)
        : withEdit(editor.edits, id, { markdown: undefined, basis: undefined, causes: undefined }),
    );
    if (isOwn) onclose();
  }
</script>

<section class="column" aria-label="Editing {entry.name}">
  <div class="toolbar">
    <h2 class="clip">{entry.name}</h2>
    <span class="dim grow clip">{entry.id === SUBJECT ? 'One line' : 'Markdown'}, saved as you type</span>
    {#if isEdited}
      <button class="button" onclick={() => (isDiscarding = true)}>{entry.isOwn ? 'Delete…' : 'Discard edits…'}</button>
    {/if}
    <button class="button" onclick={onclose}>Done</button>
  </div>
  {#if entry.isSetAside}
    <p class="toned aside" role="status" data-health="bad">
      This tells a cause that you have taken back, so it is left out until you rewrite it.
    </p>
  {/if}
  {#if entry.isStale && isEdited}
    <details data-health="warn">
      <summary class="toned">The case has changed since you edited this. Show what it would say now</summary>
      <pre class="wrap">{entry.generated || 'Nothing: this section would be left out.'}</pre>
      <button
        class="button"
        onclick={() => editor.change(withEdit(editor.edits, entry.id, { basis: entry.basis, causes }))}
      >
        My text still holds
      </button>
    </details>
  {/if}
  <textarea
    class="grow mono"
    aria-label="Text of {entry.name}"
    spellcheck="false"
    placeholder="## A heading, and your text"
    value={edit?.markdown ?? entry.generated}
    oninput={({ currentTarget }) => type(currentTarget.value)}
    onkeydown={({ key }) => key === 'Escape' && onclose()}
    {@attach (area: HTMLTextAreaElement) => area.focus()}></textarea>
</section>

{#if isDiscarding}
  <Dialog
    title={entry.isOwn ? `Delete "${entry.name}"?` : `Discard your text of "${entry.name}"?`}
    action={entry.isOwn ? 'Delete' : 'Discard'}
    danger
    onconfirm={discard}
    onclose={() => (isDiscarding = false)}
  >
    <p>What you typed here is lost{entry.isOwn ? '' : ', and the generated text comes back'}.</p>
  </Dialog>
{/if}

<style>
  h2 {
    font-size: 13px;
  }
  .toolbar {
    flex-wrap: nowrap;
  }
  .aside,
  details {
    flex: none;
    max-height: 45%;
    overflow: auto;
    padding: 6px 14px;
    background: var(--tone-bg);
  }
  pre {
    margin: 6px 0;
  }
  textarea {
    padding: 10px 14px;
    border: 0;
    background: var(--bg);
    color: inherit;
    resize: none;
  }
</style>
