<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { headOf } from '#analyzer/summary/document.ts';
  import type { SummaryOptions } from '#electron/service/summary/api.ts';
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import { revisions } from '../state/revisions.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import Blocks from './Blocks.svelte';
  import type { Editor } from './editor.svelte.ts';
  import { markerFor } from './marks.ts';
  import Outline from './Outline.svelte';
  import SaveScript from './SaveScript.svelte';
  import SectionEditor from './SectionEditor.svelte';
  import StandIns from './StandIns.svelte';

  const { editor, options }: { editor: Editor; options: SummaryOptions } = $props();

  const { report } = getSnapshot();
  let editing = $state<string | null>(null);
  let isDiscarding = $state(false);
  let bench = $state<HTMLElement>();

  // While one preview is being made, keystrokes only note that another is due.
  let [isComposing, isDue] = [false, false];
  const preview = load(async () => {
    isComposing = true;
    try {
      return await api.previewSummary(report.id, options);
    } finally {
      isComposing = false;
      if (isDue) setTimeout(refresh);
    }
  });

  function refresh(): void {
    isDue = isComposing;
    if (!isComposing) preview.reload();
  }

  let seen: string | undefined;
  $effect(() => {
    const now = `${editor.revision} ${revisions.library}`;
    if (seen !== undefined && seen !== now) untrack(refresh);
    seen = now;
  });

  onMount(() => void editor.refresh());

  function scrollTo(section: HTMLElement): void {
    // Once the editor has taken its room.
    void tick().then(() => section.scrollIntoView({ block: 'start' }));
  }

  function stopEditing(): void {
    bench?.querySelector<HTMLElement>(`[data-edits="${CSS.escape(editing ?? '')}"]`)?.focus();
    editing = null;
  }
</script>

<!-- The case may have been changed from the command line. -->
<svelte:window onfocus={() => editor.refresh().then(refresh)} />

<div class="column frame" bind:this={bench}>
  {#if editor.unreadable}
    <Notice title="Cannot show this summary" isError>
      <p class="wrap">{editor.unreadable} They are kept as they are.</p>
      <button class="button" onclick={() => (isDiscarding = true)}>Discard the edits…</button>
    </Notice>
  {:else if editor.isReady}
    {#if editor.unsaved}
      <div class="toolbar" role="alert" data-health="bad">
        <span class="grow toned">Your latest edits are not saved. {editor.unsaved}</span>
        <button class="button" onclick={() => editor.overwrite()}>Save mine</button>
        <button class="button" onclick={() => editor.dropUnsaved()}>Drop mine</button>
      </div>
    {/if}
    <Loaded from={preview} what="the summary">
      {#snippet children({ summary, outline, replacements, causes, warnings })}
        {const marker = $derived(markerFor(replacements))}
        {const entry = $derived(outline.find(({ id }) => id === editing))}
        <div class="grow bench">
          <div class="side scroll">
            <Outline {outline} {editor} {editing} onedit={(id) => (editing = id)} />
            {#if outline.some(({ id }) => id === 'collect')}
              <h2 class="label script">What to collect</h2>
              <SaveScript />
            {/if}
            {#if options.anonymize}<StandIns caseId={report.caseId} {replacements} onchange={refresh} />{/if}
          </div>
          <div class="column grow">
            <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
            <div class="grow scroll desk" role="group" aria-label="Preview" tabindex="0">
              {#if warnings.length > 0}
                <ul class="warnings toned" data-health="warn" aria-label="Before you send it">
                  {#each warnings as warning (warning)}<li>{warning}</li>{/each}
                </ul>
              {/if}
              <article aria-label="Summary">
                <Blocks blocks={headOf(summary)} {marker} />
                {#each summary.sections as { id, blocks }, position (position)}
                  {const isCurrent = $derived(id === editing)}
                  <div class={{ current: isCurrent }} {@attach isCurrent && scrollTo}><Blocks {blocks} {marker} /></div>
                {:else}
                  <p class="dim">Every section is left out. Tick those that you want to send.</p>
                {/each}
              </article>
            </div>
            {#if entry}
              <div class="editor">
                {#key entry.id}<SectionEditor {entry} {causes} {editor} onclose={stopEditing} />{/key}
              </div>
            {/if}
          </div>
        </div>
      {/snippet}
    </Loaded>
  {/if}
</div>

{#if isDiscarding}
  <Dialog
    title="Discard the edits of this summary?"
    action="Discard"
    danger
    onconfirm={() => editor.overwrite()}
    onclose={() => (isDiscarding = false)}
  >
    <p>They are lost for good, and the generated summary comes back.</p>
  </Dialog>
{/if}

<style>
  .frame {
    container-type: inline-size;
  }
  .bench {
    display: flex;
  }
  .side {
    flex: none;
    width: 272px;
    padding: 12px 12px 12px 14px;
    border-right: 1px solid var(--line);
  }
  .desk {
    padding: 18px;
    background: var(--side);
  }
  .script {
    margin: 18px 0 6px;
  }
  .warnings {
    max-width: 820px;
    margin: 0 auto 10px;
    padding: 7px 14px;
    border-radius: 8px;
    background: var(--tone-bg);
  }
  article {
    max-width: 820px;
    margin: 0 auto;
    padding: 24px 30px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--bg);
    overflow-wrap: anywhere;
  }
  .current {
    margin-left: -14px;
    padding-left: 11px;
    border-left: 3px solid var(--accent);
    scroll-margin-top: 12px;
  }
  .editor {
    flex: 0 0 44%;
    min-height: 0;
    border-top: 1px solid var(--line);
  }
  @container (width < 660px) {
    .bench {
      flex-direction: column;
    }
    .bench > .column {
      height: auto;
      min-height: 0;
    }
    .side {
      width: auto;
      max-height: 26%;
      border-right: 0;
      border-bottom: 1px solid var(--line);
    }
    .desk {
      padding: 8px;
    }
    article {
      padding: 16px 18px;
    }
  }
</style>
