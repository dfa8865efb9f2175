<script lang="ts">
  import ArrowUpRight from '@lucide/svelte/icons/arrow-up-right';
  import { describeRef } from '#analyzer/manifests/refs.ts';
  import type { Citation } from '#analyzer/objects/citation.ts';
  import { formatFieldPath } from '#analyzer/text/json.ts';
  import { getPane } from '../state/context.ts';
  import { routeOfCitation } from './citation-route.ts';

  const { citation }: { citation: Citation | null } = $props();

  const pane = getPane();
</script>

{#if citation}
  {const { source, object, field, line } = $derived(citation)}
  {const place = $derived(
    object ? `${describeRef(object)} ${formatFieldPath(field ?? [])}`.trim() : `${source}:${line}`,
  )}
  <button
    class="icon-button"
    aria-label="Open {place}"
    title="Open {place}"
    onclick={() => pane.showBeside(routeOfCitation(citation))}
  >
    <ArrowUpRight size={14} />
  </button>
{/if}

<style>
  button {
    width: 20px;
    height: 20px;
    vertical-align: top;
    color: var(--accent);
  }
</style>
