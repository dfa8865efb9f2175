<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Minus from '@lucide/svelte/icons/minus';
  import { describeInventory } from '#analyzer/objects/inventory.ts';
  import { capitalised, counted, listed, unique } from '#analyzer/text/words.ts';
  import { getSnapshot } from '../state/context.ts';

  const { held, unchecked, lacking } = getSnapshot().report;
  const { holds, lacks: major } = describeInventory(held);
  const lacks = unique([...major, ...lacking]);
</script>

<div>
  {#if holds.length > 0}
    <span class="toned" data-health="ok"><Check size={14} /></span>
    <p>{capitalised(listed(holds))}</p>
  {/if}
  {#if lacks.length + unchecked.length > 0}
    <span class="dim"><Minus size={14} /></span>
    <p class="dim">
      {#if lacks.length > 0}No {listed(lacks, 'or')}.{/if}
      {#if unchecked.length > 0}{counted(unchecked.length, 'signature')} could not be checked in full.{/if}
    </p>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 20px minmax(0, 1fr);
    row-gap: 3px;
  }
  span {
    padding-top: 3px;
    line-height: 0;
  }
</style>
