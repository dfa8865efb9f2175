<script lang="ts">
  import Tabs from '../ui/Tabs.svelte';
  import { showing } from './caret.ts';
  import Markdown from './Markdown.svelte';
  import { unsaved, type SavedText } from './saved-text.svelte.ts';

  const { notes }: { notes: SavedText } = $props();

  const TABS = [
    { id: 'write', title: 'Write' },
    { id: 'read', title: 'Preview' },
  ];

  let mode = $state('write');
</script>

<section class="column" aria-label="Notes">
  <header class="row">
    <h2 class="label grow">Notes</h2>
    <span class={notes.error ? 'toned' : 'dim'} data-health="bad">
      {notes.error ? 'Not saved' : unsaved.has(notes) ? 'Saving…' : notes.text ? 'Saved' : ''}
    </span>
    <Tabs label="Notes as" tabs={TABS} current={mode} onchoose={(id) => (mode = id)} />
  </header>
  {#if notes.keptBoth}
    <p class="row merged" role="status" data-health="warn">
      <span class="grow">
        The same place was changed elsewhere meanwhile. Both versions are kept, one after the other.
      </span>
      <button class="link" onclick={() => (notes.keptBoth = false)}>Got it</button>
    </p>
  {/if}
  {#if mode === 'write'}
    <textarea
      class="grow sheet"
      aria-label="Notes"
      placeholder="What you tried, what the customer said, what comes next. Markdown, saved as you type."
      oninput={({ currentTarget }) => (notes.text = currentTarget.value)}
      {@attach showing(notes.text)}></textarea>
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <div class="grow sheet scroll" role="document" aria-label="Preview of the notes" tabindex="0">
      {#if notes.text.trim()}<Markdown text={notes.text} />{:else}<p class="dim">There are no notes yet.</p>{/if}
    </div>
  {/if}
</section>

<style>
  section {
    gap: 7px;
  }
  header {
    gap: 12px;
  }
  .sheet {
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--bg);
    color: inherit;
    font: inherit;
    resize: none;
  }
  .merged {
    padding: 7px 12px;
    border-radius: 8px;
    background: var(--tone-bg);
  }
</style>
