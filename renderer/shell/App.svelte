<script lang="ts">
  import { onMount } from 'svelte';
  import CaseList from '../cases/CaseList.svelte';
  import Palette from '../palette/Palette.svelte';
  import SettingsDialog from '../settings/SettingsDialog.svelte';
  import SignaturesWindow from '../signatures/SignaturesWindow.svelte';
  import { navigation } from '../state/navigation.svelte.ts';
  import { followVisits } from '../state/recent.svelte.ts';
  import CaseWindow from './CaseWindow.svelte';
  import CloseGuard from './CloseGuard.svelte';
  import { runCommand, settings } from './commands.svelte.ts';
  import { offerCopies } from './context-menu.ts';
  import { handleKey } from './keys.ts';
  import Notices from './Notices.svelte';
  import { repair } from './repair.svelte.ts';
  import RepairReport from './RepairReport.svelte';

  const [MOUSE_BACK, MOUSE_FORWARD] = [3, 4];

  followVisits();
  onMount(() => void repair.look());
  onMount(() => window.desktop.onCommand(runCommand));

  function onmouseup({ button }: MouseEvent): void {
    if (button === MOUSE_BACK || button === MOUSE_FORWARD) navigation.step(button === MOUSE_BACK ? -1 : 1);
  }
</script>

<svelte:window onkeydown={handleKey} oncontextmenu={offerCopies} {onmouseup} />

{#if navigation.location}
  {#key navigation.location.snapshotId}
    <CaseWindow location={navigation.location} />
  {/key}
{:else if navigation.place && 'view' in navigation.place}
  <SignaturesWindow route={navigation.place} />
{:else}
  <CaseList />
{/if}
<Notices />
<CloseGuard />
{#if repair.report}<RepairReport report={repair.report} onclose={() => (repair.report = null)} />{/if}
<Palette />
{#if settings.isOpen}<SettingsDialog onclose={() => (settings.isOpen = false)} />{/if}
