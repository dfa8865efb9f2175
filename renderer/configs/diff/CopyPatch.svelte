<script lang="ts">
  import type { AddressPair } from '#analyzer/machine-config/address.ts';
  import { messageOf } from '#analyzer/text/words.ts';
  import { api } from '../../state/api.svelte.ts';
  import { getSnapshot } from '../../state/context.ts';

  const { label, pair, keys, revealed }: { label: string; pair: AddressPair; keys: string[]; revealed: boolean } =
    $props();

  const { report } = getSnapshot();
  let outcome = $state<{ text: string; detail?: string }>();

  async function copy(): Promise<void> {
    try {
      await window.desktop.copyText(await api.configPatch(report.id, pair.from, pair.to, keys, revealed));
      outcome = { text: 'Copied' };
    } catch (error) {
      outcome = { text: 'Not copied', detail: messageOf(error) };
    }
  }
</script>

<button
  class="button"
  title={outcome?.detail ?? `Copy as a patch, with secrets ${revealed ? 'shown' : 'masked'}`}
  onclick={copy}
  onblur={() => (outcome = undefined)}
>
  {outcome?.text ?? label}
</button>
