<script lang="ts">
  import type { ObjectDetail } from '../../electron/service/objects.ts';
  import ObjectLink from '../ui/ObjectLink.svelte';

  const { relations }: { relations: ObjectDetail['relations'] } = $props();

  let limit = $state(16);
  const sorted = $derived(relations.toSorted((a, b) => Number(b.held) - Number(a.held)));
</script>

{#if relations.length === 0}<p class="dim">None</p>{/if}
<dl class="facts">
  {#each sorted.slice(0, limit) as { role, ref, held }, position (position)}
    <dt>{role === sorted[position - 1]?.role ? '' : role}</dt>
    <dd>
      {#if ref.namespace}<span class="dim">{ref.namespace}/</span>{/if}{#if held}<ObjectLink {ref} />{:else}{ref.name}
        <span class="dim">· not in this snapshot</span>{/if}
    </dd>
  {/each}
</dl>
{#if sorted.length > limit}<button class="link" onclick={() => (limit = Infinity)}>
    Show {sorted.length - limit} more
  </button>{/if}
