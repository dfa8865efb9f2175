<script lang="ts">
  import type { Finding } from '#analyzer/diagnosis/finding.ts';
  import { getPane } from '../state/context.ts';
  import LinkedTitle from './LinkedTitle.svelte';
  import RoleBadge from './RoleBadge.svelte';

  /** With a depth, a row is drawn as a branch of a tree. */
  const { rows }: { rows: { finding: Finding; depth?: number }[] } = $props();

  const pane = getPane();
</script>

<ul class="card">
  {#each rows as { finding, depth } (finding.id)}
    <li style:padding-left="{12 + (depth ?? 0) * 22}px">
      {#if depth !== undefined}<span class="dim" aria-hidden="true">└</span>{/if}
      <span class="grow sentence" title={finding.linkReason}><RoleBadge {finding} /> <LinkedTitle {finding} /></span>
      <button
        class="link"
        aria-label="Details: {finding.title}"
        onclick={(event) => pane.follow({ view: 'findings', open: finding.id }, event)}
      >
        Details
      </button>
    </li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    align-items: baseline;
    gap: 8px;
  }
  .sentence {
    overflow-wrap: anywhere;
  }
  .sentence > :global(:first-child) {
    margin-right: 4px;
  }
</style>
