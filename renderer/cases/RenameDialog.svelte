<script lang="ts">
  import type { ListedCase } from '#electron/service/cases.ts';
  import { api } from '../state/api.svelte.ts';
  import { revisions } from '../state/revisions.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';

  const { record, onclose }: { record: ListedCase; onclose: () => void } = $props();

  let name = $derived(record.name);

  async function rename(): Promise<void> {
    await api.renameCase(record.id, name);
    revisions.library++;
  }
</script>

<Dialog title="Rename this case" action="Rename" onconfirm={rename} {onclose}>
  <input type="text" aria-label="Name" bind:value={name} onfocus={({ currentTarget }) => currentTarget.select()} />
  <p class="dim">The command line knows the case by this name. Its number and title are under Case notes.</p>
</Dialog>
