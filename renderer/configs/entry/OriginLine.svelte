<script lang="ts">
  import type { Origin } from '#analyzer/machine-config/origin.ts';
  import { KINDS, refTo } from '#analyzer/manifests/refs.ts';
  import { capitalised, listed } from '#analyzer/text/words.ts';
  import ObjectLink from '../../ui/ObjectLink.svelte';

  /** `linked` is false where the names are not those of this snapshot's objects. */
  const { origin, linked }: { origin: Origin; linked: boolean } = $props();
</script>

{#snippet fragment(name: string)}
  {#if linked}<ObjectLink ref={refTo(KINDS.config, name)} />{:else}<span class="name">{name}</span>{/if}
{/snippet}

{#if origin.source}
  <p class="dim">
    <span>{origin.former ? 'Was from' : 'From'} {@render fragment(origin.source)}</span>
    {#if origin.owner}
      <span>
        · made by {origin.owner.kind}
        {#if linked}<ObjectLink ref={origin.owner} />{:else}{origin.owner.name}{/if}
      </span>
    {/if}
    {#each origin.overrides.toReversed() as name, position (name)}
      <span>{position === 0 ? '· overriding' : 'and'} {@render fragment(name)}</span>
    {/each}
    {#each origin.contributors as contributor (contributor.fragment)}
      <span>· {listed(contributor.parts) || 'more'} from {@render fragment(contributor.fragment)}</span>
    {/each}
  </p>
{:else if origin.remark}
  <p class="dim">{capitalised(origin.remark)}</p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    column-gap: 4px;
  }
  .name {
    color: var(--text);
  }
</style>
