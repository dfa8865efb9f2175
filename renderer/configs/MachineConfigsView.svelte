<script lang="ts">
  import ConfigDiffView from './ConfigDiffView.svelte';
  import ConfigsView from './ConfigsView.svelte';
  import PoolsView from './PoolsView.svelte';
  import type { ConfigRoute } from './route.ts';

  const { route }: { route: ConfigRoute } = $props();
</script>

{#if route.view === 'config-diff'}
  <ConfigDiffView chosen={route.pair} />
{:else if route.view === 'pools'}
  <PoolsView open={route.open} />
{:else}
  <ConfigsView open={route.open} />
{/if}
