<script lang="ts">
  import ArrowUpRight from '@lucide/svelte/icons/arrow-up-right';
  import type { Evidence } from '#analyzer/diagnosis/finding.ts';
  import { whereIs } from '#analyzer/diagnosis/wording.ts';
  import { shortKind } from '#analyzer/objects/names.ts';
  import { originOfLog } from '#analyzer/snapshot/log-origin.ts';
  import { cutAround } from '#analyzer/text/excerpt.ts';
  import { formatFieldPath } from '#analyzer/text/json.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import ObjectLink from '../ui/ObjectLink.svelte';

  const { evidence }: { evidence: Evidence } = $props();

  const SHOWN_LENGTH = 330;
  const pane = getPane();
  const snapshot = getSnapshot();
  const excerpt = $derived(cutAround(evidence.text, evidence.highlight, SHOWN_LENGTH));
  const [start, end] = $derived(excerpt.highlight ?? [0, 0]);
  const origin = $derived(originOfLog(evidence.source));
  const writer = $derived(origin?.pod ?? [origin?.program, origin?.node].filter(Boolean).join(' on '));
</script>

<article class="card">
  <header class="row">
    {#if evidence.object}
      <span class="clip owner">
        <ObjectLink
          ref={evidence.object}
          text="{shortKind(evidence.object.kind)} {snapshot.shortName(evidence.object)}"
        />
      </span>
      <span class="dim clip grow">{formatFieldPath(evidence.field ?? [])}</span>
    {:else}
      <span class="clip owner" title={evidence.source}>
        {origin?.pod || origin?.program ? `Log of ${writer}` : evidence.source}
      </span>
      <span class="dim clip grow">
        line {evidence.line}{evidence.count > 1 ? `, the last of ${evidence.count} like it` : ''}
      </span>
    {/if}
    <button
      class="link row open"
      aria-label="Open {whereIs(evidence)}"
      onclick={() => pane.showBeside({ view: 'source', source: evidence.source, evidence })}
    >
      Open <ArrowUpRight size={14} />
    </button>
  </header>
  <pre class="wrap">{excerpt.text.slice(0, start)}{#if end > start}<mark>{excerpt.text.slice(start, end)}</mark
      >{/if}{excerpt.text.slice(end)}</pre>
</article>

<style>
  article {
    background: var(--raise);
  }
  article + :global(article) {
    margin-top: 8px;
  }
  .owner {
    flex: 0 1 auto;
  }
  .open {
    flex: none;
    gap: 2px;
  }
  pre {
    line-height: 21px;
  }
</style>
