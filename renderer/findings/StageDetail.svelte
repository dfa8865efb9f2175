<script lang="ts">
  import type { Stage } from '#analyzer/summary/picture/stages.ts';
  import { getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';
  import EvidenceList from './EvidenceList.svelte';

  const { stage }: { stage: Stage } = $props();

  const snapshot = getSnapshot();
  const { heading, name, objects, count, state: standing, health, evidence } = $derived(stage);
  let named = $state(3);
</script>

<!-- The cause itself has just been told in the heading. -->
<p class="names">
  {#if count > 0 || stage.after !== null}
    <span class="dim">{heading}</span>
    {#each objects.slice(0, named) as { ref, isHeld } (ref)}
      {#if isHeld}<ObjectLink {ref} />{:else}<span>{snapshot.shortName(ref)}</span>{/if}
    {:else}
      <span>{snapshot.withShortNames(name)}</span>
    {/each}
    {#if objects.length > named}
      <button class="link" onclick={() => (named = objects.length)}>and {count - named} more</button>
    {:else if count > objects.length}
      <span class="dim">and {count - objects.length} more</span>
    {/if}
    {#if standing}<Badge {health} text={standing} />{/if}
  {/if}
</p>
<EvidenceList {evidence} first={1} />

<style>
  .names {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 2px 10px;
    padding: 8px 0 4px;
    overflow-wrap: anywhere;
  }
</style>
