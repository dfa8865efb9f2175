<!-- For a snapshot without Node objects, such as a sosreport or an installer's log bundle. -->
<script lang="ts">
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Missing from '../ui/Missing.svelte';
  import HostFacts from './HostFacts.svelte';

  const { id } = getSnapshot().report;
  const hosts = load(() => api.listHosts(id));
</script>

<Loaded from={hosts} what="the hosts">
  {#snippet children(names)}
    {#if names.length === 0}
      <Missing what="nodes" resource="nodes" />
    {:else}
      <div class="scroll hosts">
        {#each names as name (name)}<HostFacts {name} />{/each}
      </div>
    {/if}
  {/snippet}
</Loaded>

<style>
  .hosts {
    height: 100%;
    padding: 0 16px 20px;
  }
  .hosts > :global(*) {
    max-width: 1000px;
  }
</style>
