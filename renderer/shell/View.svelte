<script lang="ts">
  import { refKey } from '#analyzer/manifests/refs.ts';
  import AuditView from '../audit/AuditView.svelte';
  import NotesView from '../casework/NotesView.svelte';
  import CompareView from '../compare/CompareView.svelte';
  import MachineConfigsView from '../configs/MachineConfigsView.svelte';
  import ContentsView from '../files/ContentsView.svelte';
  import FilesView from '../files/FilesView.svelte';
  import PasteView from '../files/PasteView.svelte';
  import HealthView from '../health/HealthView.svelte';
  import LogsView from '../logs/LogsView.svelte';
  import MomentView from '../logs/moment/MomentView.svelte';
  import PatternsView from '../logs/patterns/PatternsView.svelte';
  import NodesView from '../nodes/NodesView.svelte';
  import ObjectDetail from '../objects/ObjectDetail.svelte';
  import ObjectDiffView from '../objects/ObjectDiffView.svelte';
  import OperatorsView from '../operators/OperatorsView.svelte';
  import OverviewView from '../overview/OverviewView.svelte';
  import ResourcesView from '../resources/ResourcesView.svelte';
  import SearchView from '../search/SearchView.svelte';
  import SignaturesView from '../signatures/SignaturesView.svelte';
  import SourceView from '../source/SourceView.svelte';
  import { getPane, getSnapshot } from '../state/context.ts';
  import type { Route } from '../state/routes.ts';
  import SummaryView from '../summary/SummaryView.svelte';
  import TimelineView from '../timeline/TimelineView.svelte';
  import UpgradeView from '../upgrade/UpgradeView.svelte';

  const { route }: { route: Route } = $props();

  const { report } = getSnapshot();
  const pane = getPane();
</script>

{#if route.view === 'overview'}
  <OverviewView />
{:else if route.view === 'findings'}
  <OverviewView open={route.open} />
{:else if route.view === 'operators'}
  <OperatorsView open={route.open} />
{:else if route.view === 'nodes'}
  <NodesView open={route.open} />
{:else if route.view === 'object'}
  {#key refKey(route.ref)}<ObjectDetail ref={route.ref} />{/key}
{:else if route.view === 'object-diff'}
  <ObjectDiffView a={route.a} b={route.b} />
{:else if route.view === 'source'}
  {#key route}<SourceView {route} />{/key}
{:else if route.view === 'paste'}
  <PasteView chosen={route.source} at={route.at} />
{:else if route.view === 'upgrade'}
  <UpgradeView {route} />
{:else if route.view === 'signatures'}
  <SignaturesView {route} {report} onshow={pane.show} />
{:else if route.view === 'contents'}
  <ContentsView />
{:else if route.view === 'summary'}
  <SummaryView />
{:else if route.view === 'resources'}
  <ResourcesView {route} />
{:else if route.view === 'files'}
  <FilesView {route} />
{:else if route.view === 'logs'}
  <LogsView {route} />
{:else if route.view === 'audit'}
  <AuditView {route} />
{:else if route.view === 'moment'}
  <MomentView {route} />
{:else if route.view === 'patterns'}
  <PatternsView {route} />
{:else if route.view === 'search'}
  <SearchView {route} />
{:else if route.view === 'health'}
  <HealthView {route} />
{:else if route.view === 'timeline'}
  <TimelineView {route} />
{:else if route.view === 'compare'}
  <CompareView {route} />
{:else if route.view === 'notes'}
  <NotesView {route} />
{:else}
  <MachineConfigsView {route} />
{/if}
