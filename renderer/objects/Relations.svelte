<script lang="ts">
  import { PRESENCE_LABELS } from '#analyzer/graph/edge.ts';
  import type { ObjectDetail } from '#electron/service/objects.ts';
  import ObjectLink from '../ui/ObjectLink.svelte';

  const { relations }: { relations: ObjectDetail['relations'] } = $props();

  const ORDER = ['absent', 'present', 'not-collected'];

  let limit = $state(16);
  const sorted = $derived(relations.toSorted((a, b) => ORDER.indexOf(a.presence) - ORDER.indexOf(b.presence)));
</script>

{#if relations.length === 0}<p class="dim">None</p>{/if}
<dl class="facts">
  {#each sorted.slice(0, limit) as { role, ref, presence }, position (position)}
    <dt>{role === sorted[position - 1]?.role ? '' : role}</dt>
    <dd>
      {#if ref.namespace}<span class="dim">{ref.namespace}/</span>{/if}{#if presence === 'present'}<ObjectLink
          {ref}
        />{:else}{ref.name}
        <span class={presence === 'absent' ? 'toned' : 'dim'} data-health="warn">
          · {PRESENCE_LABELS[presence]}
        </span>{/if}
    </dd>
  {/each}
</dl>
{#if sorted.length > limit}<button class="link" onclick={() => (limit = Infinity)}>
    Show {sorted.length - limit} more
  </button>{/if}
