<script lang="ts">
  import { TimeZone } from '#analyzer/text/time-zone.ts';
  import type { Preferences } from '#electron/service/preferences.ts';
  import { preferences } from '../state/preferences.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import DataFolder from './DataFolder.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const id = $props.id();
  const { theme, timeZone, reopen } = $derived(preferences.current);
  const zones = Intl.supportedValuesOf('timeZone').filter((name) => name !== 'UTC');
</script>

<Dialog title="Settings" {onclose}>
  <div class="fields">
    <label for="{id}-theme">Theme</label>
    <select id="{id}-theme" bind:value={() => theme, (theme: Preferences['theme']) => preferences.change({ theme })}>
      <option value="system">Follow the system</option>
      <option value="light">Light</option>
      <option value="dark">Dark</option>
    </select>

    <label for="{id}-zone">Time zone</label>
    <select id="{id}-zone" bind:value={() => timeZone, (timeZone: string) => preferences.change({ timeZone })}>
      <option value="UTC">UTC</option>
      <option value="system">This machine’s ({new TimeZone('system').name})</option>
      {#each zones as name (name)}<option value={name}>{name.replaceAll('_', ' ')}</option>{/each}
    </select>
    <p class="dim">Log lines and messages stay as they were written. Exports are in UTC.</p>

    <label for="{id}-start">On start</label>
    <select id="{id}-start" bind:value={() => reopen, (reopen: boolean) => preferences.change({ reopen })}>
      <option value={true}>Reopen the last case</option>
      <option value={false}>Show the case list</option>
    </select>

    <span>Data folder</span>
    <DataFolder />
  </div>
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    align-items: baseline;
    gap: 10px 16px;
  }
  p {
    grid-column: 2;
    margin-top: -6px;
    font-size: 12px;
  }
</style>
