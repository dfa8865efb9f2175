<script lang="ts">
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import SecretsToggle from '../ui/SecretsToggle.svelte';
  import SectionTabs from '../ui/SectionTabs.svelte';
  import Passages from './Passages.svelte';

  /** `at` is an offset in the text to bring into view. */
  const { chosen, at }: { chosen?: string; at?: number } = $props();

  const { report } = getSnapshot();
  let source = $derived(chosen ?? report.pastes[0] ?? '');
  let revealed = $state(false);
  const passages = load(async () => (source ? api.pastePassages(report.id, source, revealed) : []));
</script>

<div class="column">
  {#if report.pastes.length === 0}
    <div class="toolbar"><SectionTabs view="paste" /></div>
    <Notice title="This snapshot has no pasted text">
      <p>Press Ctrl+V to import a terminal session or a ticket.</p>
    </Notice>
  {:else}
    <div class="toolbar">
      <SectionTabs view="paste" />
      {#if report.pastes.length > 1}
        <select aria-label="Text" bind:value={source}>
          {#each report.pastes as name (name)}<option>{name}</option>{/each}
        </select>
      {/if}
      <span class="dim grow">Recognised output is boxed. If a part is in the wrong snapshot, move it.</span>
      <SecretsToggle bind:revealed />
    </div>
    <div class="grow">
      <Loaded from={passages} what="the pasted text">
        {#snippet children(passages)}<Passages {passages} {source} {at} />{/snippet}
      </Loaded>
    </div>
  {/if}
</div>
