<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { counted, formatBytes, listed } from '#analyzer/text/words.ts';
  import type { ListedSnapshot } from '#electron/service/cases.ts';
  import { api } from '../state/api.svelte.ts';
  import { showTime } from '../state/clock.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { imports } from '../state/imports.svelte.ts';
  import { navigation } from '../state/navigation.svelte.ts';
  import { snapshotsChanged } from '../state/revisions.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { getCasework } from './casework.svelte.ts';

  const { snapshots }: { snapshots: ListedSnapshot[] } = $props();

  const { report } = getSnapshot();
  const casework = getCasework();
  let doomed = $state.raw<ListedSnapshot>();

  function workOn({ id }: ListedSnapshot): string {
    const countOf = (rows: { snapshotId: string }[] = [], noun: string): string[] => {
      const count = rows.filter(({ snapshotId }) => snapshotId === id).length;
      return count > 0 ? [counted(count, noun)] : [];
    };
    return listed([
      'data',
      ...countOf(casework.value?.pins, 'pin'),
      ...countOf(casework.value?.verdicts, 'verdict'),
      'any summary edits',
    ]);
  }

  async function remove({ id, caseId }: ListedSnapshot): Promise<void> {
    const others = snapshots.filter((snapshot) => snapshot.id !== id);
    const next = others.find((snapshot) => snapshot.id === report.id) ?? others.at(-1);
    const { warning } = await api.deleteSnapshot(id);
    if (warning) imports.fail('Some of the snapshot is not removed yet', warning);
    navigation.forgetCase(caseId);
    if (next) navigation.openSnapshot(caseId, next.id, [{ view: 'notes' }]);
    snapshotsChanged();
  }
</script>

<ul class="card">
  {#each snapshots as snapshot (snapshot.id)}
    {const { id, caseId, number, label, headline, importedAt, bytes } = $derived(snapshot)}
    <li class="row">
      <button class="grow" aria-current={id === report.id} onclick={() => navigation.openSnapshot(caseId, id)}>
        <span class="clip"><strong>{number}</strong> {label}</span>
        <span class="clip dim">
          {headline?.collectedAt ? `Collected ${showTime(headline.collectedAt)}` : `Imported ${showTime(importedAt)}`}
          · {formatBytes(bytes)}{id === report.id ? ' · open' : ''}
        </span>
      </button>
      <button
        class="icon-button"
        aria-label="Delete snapshot {number}"
        title="Delete"
        onclick={() => (doomed = snapshot)}
      >
        <Trash size={14} />
      </button>
    </li>
  {/each}
</ul>

{#if doomed}
  {const snapshot = $derived(doomed)}
  <Dialog
    title="Delete snapshot {snapshot.number}?"
    action="Delete"
    danger
    onconfirm={() => remove(snapshot)}
    onclose={() => (doomed = undefined)}
  >
    <p class="wrap">{snapshot.label}</p>
    <p>
      This removes its {workOn(snapshot)} from this machine for good. The case and its notes stay, and the files that you
      imported are not touched.
    </p>
  </Dialog>
{/if}

<style>
  li {
    padding-right: 6px;
  }
  .grow {
    display: grid;
  }
  .grow:hover > :first-child {
    color: var(--accent);
  }
  strong {
    margin-right: 4px;
  }
</style>
