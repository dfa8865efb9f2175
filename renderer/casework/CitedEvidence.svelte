<script lang="ts">
  import ArrowUpRight from '@lucide/svelte/icons/arrow-up-right';
  import type { Cited } from '#analyzer/casework/decisions.ts';
  import { whereIs } from '#analyzer/diagnosis/wording.ts';
  import { cutAround } from '#analyzer/text/excerpt.ts';
  import EvidenceCard from '../findings/EvidenceCard.svelte';
  import { getPane } from '../state/context.ts';
  import { followInto } from './way-back.ts';

  const { evidence }: { evidence: Cited } = $props();

  const SHOWN_LENGTH = 600;
  const pane = getPane();
  const { snapshot, ...place } = $derived(evidence);
  /** A pinned diff is in no file. */
  const isInFile = $derived(place.object !== null || place.line !== null);
</script>

{#if !snapshot && isInFile}
  <EvidenceCard {evidence} />
{:else}
  <article class="card">
    <header class="row">
      <span class="grow clip" title={whereIs(place)}><bdi>{whereIs(place)}</bdi></span>
      {#if snapshot}
        <button
          class="link row open"
          onclick={(event) =>
            followInto(
              snapshot.id,
              isInFile ? { view: 'source', source: place.source, evidence: place } : { view: 'notes' },
              pane,
              event,
            )}
        >
          Open in snapshot {snapshot.number}
          <ArrowUpRight size={14} />
        </button>
      {/if}
    </header>
    <pre class="wrap">{cutAround(place.text, place.highlight, SHOWN_LENGTH).text}</pre>
  </article>
{/if}

<style>
  article {
    background: var(--raise);
  }
  article + :global(article),
  :global(article) + article {
    margin-top: 8px;
  }
  .open {
    flex: none;
    gap: 2px;
  }
</style>
