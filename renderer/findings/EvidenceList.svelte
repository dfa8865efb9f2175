<script lang="ts">
  import type { Cited } from '#analyzer/casework/decisions.ts';
  import { counted } from '#analyzer/text/words.ts';
  import CitedEvidence from '../casework/CitedEvidence.svelte';

  const { evidence, first }: { evidence: Cited[]; first: number } = $props();

  let shown = $derived(first);
</script>

{#each evidence.slice(0, shown) as piece (piece)}<CitedEvidence evidence={piece} />{/each}
{#if evidence.length > shown}
  <button class="link" onclick={() => (shown = Infinity)}>
    Show {counted(evidence.length - shown, 'more piece')} of evidence
  </button>
{/if}

<style>
  button {
    margin-top: 5px;
  }
</style>
