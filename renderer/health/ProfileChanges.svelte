<script lang="ts">
  import type { Customization } from '#analyzer/profile/customization.ts';
  import { describeAuthor, describeChange, subjectOf } from '#analyzer/profile/profile-text.ts';
  import { showTime } from '../state/clock.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import CitationMark from '../ui/CitationMark.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';

  const { changes }: { changes: Customization[] } = $props();

  const [FIRST_ROWS, MORE_ROWS] = [12, 100];
  const snapshot = getSnapshot();
  let shown = $state(FIRST_ROWS);
</script>

<ul class="card">
  {#each changes.slice(0, shown) as change, position (position)}
    {const { ref, at, atInstallation, evidence } = $derived(change)}
    {const subject = $derived(snapshot.withShortNames(subjectOf(change)))}
    <li>
      <p class="row">
        <span class="grow">
          {#if evidence.object}<ObjectLink {ref} text={subject} />{:else}{subject}{/if}
        </span>
        <span class="dim">{describeAuthor(change)}{at === null || atInstallation ? '' : `, ${showTime(at)}`}</span>
        <CitationMark citation={evidence} />
      </p>
      <p class="mono wrap">{describeChange(change)}</p>
    </li>
  {/each}
  {#if changes.length > shown}
    <li><button class="link" onclick={() => (shown += MORE_ROWS)}>Show more ({changes.length - shown})</button></li>
  {/if}
</ul>

<style>
  .row {
    flex-wrap: wrap;
    align-items: start;
    gap: 0 8px;
    overflow-wrap: anywhere;
  }
  .grow {
    flex-basis: 200px;
  }
</style>
