<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { SnapshotReport } from '#analyzer/diagnosis/report.ts';
  import { api } from '../state/api.svelte.ts';
  import { OpenSnapshot, setCheckup, setSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import type { Route } from '../state/routes.ts';
  import Split from '../ui/Split.svelte';
  import Pane from './Pane.svelte';
  import Sidebar from './Sidebar.svelte';
  import StatusBar from './StatusBar.svelte';

  const { report, panes }: { report: SnapshotReport; panes: Route[] } = $props();

  // A report never changes; another one gets a new workspace.
  setSnapshot(new OpenSnapshot(untrack(() => report)));
  setCheckup(load(() => api.checkup(report.id)));
  // This only saves time; a view that needs what failed will say why.
  onMount(() => void api.prepareViews(report.id).catch(() => {}));
</script>

{#snippet pane(index: number)}
  {const route = $derived(panes[index])}
  {#if route}<Pane {route} {index} isSplit={panes.length > 1} />{/if}
{/snippet}
{#snippet first()}{@render pane(0)}{/snippet}
{#snippet second()}{@render pane(1)}{/snippet}

<div class="workspace">
  <Sidebar {panes} />
  <main><Split label="Resize panes" {first} second={panes.length > 1 ? second : undefined} /></main>
  <StatusBar />
</div>

<style>
  .workspace {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 184px minmax(0, 1fr);
    height: 100%;
  }
</style>
