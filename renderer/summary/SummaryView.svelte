<script lang="ts">
  import { summaryMarkdown } from '../../analyzer/summary/markdown.ts';
  import { messageOf } from '../../analyzer/text/words.ts';
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import CopyButton from '../ui/CopyButton.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Blocks from './Blocks.svelte';

  const { report } = getSnapshot();
  const summary = load(() => api.summary(report.id));
  let status = $state('Secrets are masked. Host names and addresses are not.');

  async function save(markdown: string): Promise<void> {
    const name = `${report.caseName.replace(/[^\p{L}\p{N}._-]+/gu, '-')}-summary.md`;
    try {
      const path = await window.desktop.saveText(name, markdown);
      if (path) status = `Saved to ${path}`;
    } catch (error) {
      status = `It was not saved: ${messageOf(error).replace(/^Error invoking .*?Error: /, '')}`;
    }
  }
</script>

<Loaded from={summary} what="the summary">
  {#snippet children(blocks)}
    {const markdown = $derived(summaryMarkdown(blocks))}
    <div class="column">
      <div class="toolbar">
        <span class="dim grow clip" role="status" title={status}>{status}</span>
        <CopyButton text={markdown} label="Copy Markdown" />
        <button class="button primary" onclick={() => save(markdown)}>Save as Markdown…</button>
      </div>
      <div class="grow scroll desk"><article aria-label="Summary"><Blocks {blocks} /></article></div>
    </div>
  {/snippet}
</Loaded>

<style>
  .desk {
    padding: 24px;
    background: var(--side);
  }
  article {
    max-width: 860px;
    margin: 0 auto;
    padding: 28px 36px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--bg);
    overflow-wrap: anywhere;
  }
</style>
