<script lang="ts">
  import type { HostRow } from '#analyzer/hosts/topics.ts';
  import LongText from '../objects/LongText.svelte';
  import ShowMore from '../objects/ShowMore.svelte';
  import Badge from '../ui/Badge.svelte';
  import CitationLink from '../ui/CitationLink.svelte';

  const { rows }: { rows: HostRow[] } = $props();

  let limit = $derived(Math.max(5, rows.findLastIndex(({ trouble }) => trouble) + 1));
</script>

<ul>
  {#each rows.slice(0, limit) as { text, trouble, evidence }, position (position)}
    <li>
      <span class="grow">
        {#if trouble}<Badge health={trouble} text={trouble === 'bad' ? 'Fault' : 'Warning'} />{/if}
        <LongText {text} length={200} />
      </span>
      {#if evidence}<CitationLink citation={evidence} text="Open" label="Open {evidence.source}" />{/if}
    </li>
  {/each}
</ul>
<ShowMore bind:limit length={rows.length} />

<style>
  li {
    display: flex;
    align-items: baseline;
    gap: 8px;
  }
  li > :global(button) {
    flex: none;
    font-size: 12px;
  }
</style>
