<script lang="ts">
  import { draftSignature } from '../../analyzer/authoring/draft.ts';
  import { programOfLog } from '../../analyzer/logs/log-origin.ts';
  import { messageOf } from '../../analyzer/text/words.ts';
  import { getPane } from '../state/context.ts';

  /** It appears while text is selected inside `within`. */
  const { source, within }: { source: string; within?: HTMLElement } = $props();

  const pane = getPane();
  let selected = $state('');
  let error = $state('');

  function onselectionchange(): void {
    const selection = document.getSelection();
    selected = within?.contains(selection?.anchorNode ?? null) ? (selection?.toString().trim() ?? '') : '';
    error = '';
  }

  function make(): void {
    try {
      pane.showBeside({ view: 'signatures', draft: draftSignature(selected, programOfLog(source)) });
    } catch (reason) {
      error = messageOf(reason);
    }
  }
</script>

<svelte:document {onselectionchange} />

{#if selected}
  <div class="row">
    {#if error}<span class="toned" role="alert" data-health="bad">{error}</span>{/if}
    <button class="button primary" onmousedown={(event) => event.preventDefault()} onclick={make}>
      Make a signature
    </button>
  </div>
{/if}

<style>
  /* It floats, so that the text does not move while it is being selected. */
  div {
    position: absolute;
    right: 20px;
    bottom: 14px;
    max-width: 80%;
  }
  span {
    padding: 4px 8px;
    border-radius: var(--radius);
    background: var(--tone-bg);
  }
</style>
