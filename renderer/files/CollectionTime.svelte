<script lang="ts">
  import { describeCollectionTime } from '#analyzer/objects/cluster.ts';
  import { datedTime } from '#analyzer/objects/collection-time.ts';
  import { isoTime, parseTime } from '#analyzer/text/time.ts';
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { snapshotsChanged } from '../state/revisions.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';

  const { id, cluster } = getSnapshot().report;
  const known = datedTime(cluster.collected);
  let isEditing = $state(false);
  let typed = $state(known === null ? '' : isoTime(known).slice(0, 16).replace('T', ' '));

  async function save(): Promise<void> {
    const time = parseTime(typed.trim());
    if (time === null && typed.trim() !== '') throw new Error('Write it like 2025-08-19 22:20.');
    await api.setCollectionTime(id, time);
    snapshotsChanged();
  }
</script>

{describeCollectionTime(cluster)}
{#if cluster.collected?.basis !== 'recorded'}
  · <button class="link" aria-label="Change the collection time" onclick={() => (isEditing = true)}>Change</button>
{/if}

{#if isEditing}
  <Dialog title="When was this collected?" action="Diagnose again" onconfirm={save} onclose={() => (isEditing = false)}>
    <p class="dim">
      Ages, and whether a rollout counts as stuck, are judged at this time. Leave it empty to have it inferred.
    </p>
    <input type="text" aria-label="Collection time in UTC" placeholder="2025-08-19 22:20, in UTC" bind:value={typed} />
  </Dialog>
{/if}
