<script lang="ts">
  import { encodeText } from '#analyzer/text/decode.ts';
  import { messageOf } from '#analyzer/text/words.ts';
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';

  const { report } = getSnapshot();
  let outcome = $state('');

  async function save(): Promise<void> {
    try {
      const path = await window.desktop.saveFile('collect.sh', encodeText(await api.collectScript(report.id)));
      outcome = path ? `Saved to ${path}` : '';
    } catch (error) {
      outcome = `It was not saved: ${messageOf(error)}`;
    }
  }
</script>

<button class="button" title="One read-only script for the customer. It is masked, but not anonymized" onclick={save}>
  Save as a script…
</button>
{#if outcome}<p class="dim wrap" role="status">{outcome}</p>{/if}
