<script lang="ts">
  import BrowseView from './browse/BrowseView.svelte';
  import ConfigsView from './browse/ConfigsView.svelte';
  import ConfigDiffView from './diff/ConfigDiffView.svelte';
  import PoolsView from './pools/PoolsView.svelte';
  import TryView from './preview/TryView.svelte';
  import type { ConfigRoute } from './route.ts';
  import ThreeWayView from './three-way/ThreeWayView.svelte';

  const { route }: { route: ConfigRoute } = $props();
</script>

{#if route.view === 'config-diff'}
  <ConfigDiffView chosen={route.pair} entry={route.entry} />
{:else if route.view === 'config-three'}
  <ThreeWayView position={route.mismatch} chosen={route.configs} />
{:else if route.view === 'config-try'}
  <TryView proposal={route.proposal} />
{:else if route.view === 'config-files'}
  <BrowseView chosen={route.config} entryKey={route.entry} find={route.find} />
{:else if route.view === 'pools'}
  <PoolsView open={route.open} />
{:else}
  <ConfigsView open={route.open} />
{/if}
