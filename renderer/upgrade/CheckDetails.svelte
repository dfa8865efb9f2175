<script lang="ts">
  import type { Detail } from '#analyzer/upgrade/checks/check.ts';
  import { getSnapshot } from '../state/context.ts';
  import CitationMark from '../ui/CitationMark.svelte';

  const { details }: { details: Detail[] } = $props();

  const [FIRST_ROWS, MORE_ROWS] = [5, 100];
  const snapshot = getSnapshot();
  let shown = $state(FIRST_ROWS);
</script>

{#each details.slice(0, shown) as { result, text, evidence }, position (position)}
  <p class={{ dim: result === 'pass' }}>{snapshot.withShortNames(text)} <CitationMark citation={evidence} /></p>
{/each}
{#if details.length > shown}
  <p><button class="link" onclick={() => (shown += MORE_ROWS)}>Show more ({details.length - shown})</button></p>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
