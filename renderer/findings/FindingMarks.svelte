<script lang="ts">
  import type { Finding } from '#analyzer/diagnosis/finding.ts';
  import { getCasework } from '../casework/casework.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import { healthOfFinding } from './tones.ts';

  /** The warnings about one row of a table, the likeliest cause first. */
  const { findings }: { findings: Finding[] } = $props();

  const pane = getPane();
  const snapshot = getSnapshot();
  const casework = getCasework();
  const standing = $derived(
    casework.findings.filter(({ id }) => findings.some((finding) => casework.judged(finding).id === id)),
  );
  const first = $derived(standing[0]);
</script>

{#if first}
  <button
    class="row"
    tabindex="-1"
    onclick={(event) => {
      event.stopPropagation();
      pane.follow({ view: 'findings', open: first.id }, event);
    }}
  >
    <Badge health={healthOfFinding(first)} text={first.role === 'cause' ? 'Cause' : 'Symptom'} />
    <span class="clip title">{snapshot.withShortNames(first.title)}</span>
    {#if standing.length > 1}<span class="dim">+{standing.length - 1}</span>{/if}
  </button>
{/if}

<style>
  button {
    max-width: 100%;
    gap: 6px;
  }
  button:hover .title {
    color: var(--accent);
  }
</style>
