<script lang="ts">
  import { draftSignature } from '#analyzer/authoring/draft.ts';
  import { programOfLog } from '#analyzer/snapshot/log-origin.ts';
  import { messageOf } from '#analyzer/text/words.ts';
  import { getPane } from '../state/context.ts';

  /** `sample` gives the text that the signature is to match. */
  const { source, sample }: { source: string; sample: () => string } = $props();

  const pane = getPane();
  let error = $state('');

  function make(): void {
    try {
      pane.showBeside({ view: 'signatures', draft: draftSignature(sample(), programOfLog(source)) });
    } catch (reason) {
      error = messageOf(reason);
    }
  }
</script>

<svelte:document onselectionchange={() => (error = '')} />

{#if error}<span class="toned" role="alert" data-health="bad">{error}</span>{/if}
<button class="button" onmousedown={(event) => event.preventDefault()} onclick={make}>Make a signature</button>

<style>
  span {
    padding: 4px 8px;
    border-radius: var(--radius);
    background: var(--tone-bg);
  }
</style>
