<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { describeInventory } from '#analyzer/objects/inventory.ts';
  import { counted, listed, unique } from '#analyzer/text/words.ts';
  import { getCheckup, getPane, getSnapshot } from '../state/context.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Section from '../ui/Section.svelte';

  const { held, unchecked, lacking } = getSnapshot().report;
  const pane = getPane();
  const checkup = getCheckup();
  const lacks = unique([
    ...describeInventory(held).lacks,
    ...lacking,
    ...(held.includes('audit') ? [] : ['audit logs']),
  ]);
</script>

<Section title="Looked at, and fine">
  <Loaded from={checkup} what="what is fine">
    {#snippet children({ fine })}
      <ul>
        {#each fine as part (part)}<li class="row">
            <span class="toned" data-health="ok"><Check size={14} /></span>{part}
          </li>{:else}<li class="dim">Nothing here shows that a part of the cluster is well.</li>{/each}
      </ul>
    {/snippet}
  </Loaded>
</Section>

{#if lacks.length > 0}
  <Section title="Not collected">
    <p class="dim">
      No {listed(lacks, 'or')}.
      {#if unchecked.length > 0}{counted(unchecked.length, 'signature')} could not be checked in full.{/if}
    </p>
    <button class="link" onclick={(event) => pane.follow({ view: 'contents' }, event)}>What this snapshot holds</button>
  </Section>
{/if}

<style>
  li {
    gap: 6px;
  }
  span {
    line-height: 0;
  }
</style>
