<script lang="ts">
  import Columns2 from '@lucide/svelte/icons/columns-2';
  import { caseHeading } from '#analyzer/casework/case-fields.ts';
  import type { ListedSnapshot } from '#electron/service/cases.ts';
  import PaletteButton from '../palette/PaletteButton.svelte';
  import { api } from '../state/api.svelte.ts';
  import { showTime } from '../state/clock.svelte.ts';
  import { wantsBeside } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import { navigation, type CaseLocation } from '../state/navigation.svelte.ts';
  import { revisions } from '../state/revisions.svelte.ts';
  import { routeOfView } from '../state/routes.ts';
  import Loaded from '../ui/Loaded.svelte';
  import AddMenu from './AddMenu.svelte';
  import DropTargets from './DropTargets.svelte';
  import PasteTarget from './PasteTarget.svelte';
  import TopBar from './TopBar.svelte';
  import Workspace from './Workspace.svelte';

  const { location }: { location: CaseLocation } = $props();

  const caseId = $derived(location.caseId);
  const snapshotId = $derived(location.snapshotId);
  const isSplit = $derived(location.panes.length > 1);
  const report = load(() => (void revisions.snapshots, api.report(snapshotId)));
  // Opening a snapshot can rebuild its headline, so the list is read again afterwards.
  const record = load(() => (void [revisions.library, report.value], api.getCase(caseId)));
  const heading = $derived(record.value ? caseHeading(record.value) : '');
  const open = $derived(record.value && { caseName: record.value.name, snapshotId });

  function describe({ number, label, headline }: ListedSnapshot): string {
    return `Snapshot ${number} · ${headline?.collectedAt ? `${showTime(headline.collectedAt)} · ` : ''}${label}`;
  }

  /** The sections stay, but not what was open in them, which the other snapshot may lack. */
  function switchTo(id: string): void {
    navigation.openSnapshot(
      caseId,
      id,
      location.panes.map(({ view }) => routeOfView(view) ?? { view: 'overview' }),
    );
  }
</script>

<div class="column">
  <TopBar>
    <button class="dim crumb" onclick={() => navigation.visit(null)}>Cases</button>
    <span class="dim" aria-hidden="true">/</span>
    <strong class="clip" title={heading}>{heading}</strong>
    {#if record.value}
      <select aria-label="Snapshot" value={snapshotId} onchange={({ currentTarget }) => switchTo(currentTarget.value)}>
        {#each record.value.snapshots as snapshot (snapshot.id)}
          <option value={snapshot.id}>{describe(snapshot)}</option>
        {/each}
      </select>
      <button
        class="button"
        aria-pressed={location.panes.some(({ view }) => view === 'compare')}
        title="Compare this snapshot with another"
        onclick={(event) => navigation[wantsBeside(event) ? 'showBeside' : 'show']({ view: 'compare' })}
      >
        Compare…
      </button>
    {/if}
    <span class="grow"></span>
    <PaletteButton />
    <button class="button" aria-pressed={isSplit} onclick={() => navigation.toggleSplit()}>
      <Columns2 size={14} /> Side by side
    </button>
    {#if open}<AddMenu {open} />{/if}
    <button class="button primary" onclick={() => navigation.show({ view: 'summary' })}>Export</button>
  </TopBar>
  <div class="grow">
    <Loaded from={report} what="this snapshot">
      {#snippet children(report)}
        {#key report}<Workspace {report} panes={location.panes} />{/key}
      {/snippet}
    </Loaded>
  </div>
</div>
<DropTargets {open} />
<PasteTarget {open} />

<style>
  strong {
    flex: none;
    max-width: 22vw;
  }
  select {
    max-width: 420px;
    margin-left: 6px;
  }
</style>
