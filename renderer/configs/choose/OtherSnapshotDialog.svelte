<script lang="ts">
  import type { ConfigAddress } from '#analyzer/machine-config/address.ts';
  import { api } from '../../state/api.svelte.ts';
  import { getSnapshot } from '../../state/context.ts';
  import { load } from '../../state/loading.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';

  const { onchoose, onclose }: { onchoose: (address: ConfigAddress) => void; onclose: () => void } = $props();

  const { report } = getSnapshot();
  const cases = load(() => api.listCases());
  const snapshots = $derived(
    (cases.value ?? [])
      .toSorted((a, b) => Number(b.id === report.caseId) - Number(a.id === report.caseId))
      .flatMap(({ name, snapshots }) =>
        snapshots.map(({ id, number }) => ({ id, label: `${name}, snapshot ${number}` })),
      )
      .filter(({ id }) => id !== report.id),
  );
  let snapshotId = $derived(snapshots[0]?.id);
  const configs = load(async () => (snapshotId ? api.configSummaries(snapshotId) : []));
  const names = $derived(
    (configs.value ?? [])
      .toSorted((a, b) => Number(b.rendered) - Number(a.rendered) || (b.createdAt ?? 0) - (a.createdAt ?? 0))
      .map((config) => config.name),
  );
  let name = $derived(names[0]);

  async function confirm(): Promise<void> {
    const snapshot = snapshots.find(({ id }) => id === snapshotId);
    if (!snapshot) throw new Error('There is no other snapshot. Import one first.');
    if (!name) throw new Error(configs.error ?? 'That snapshot has no MachineConfigs.');
    onchoose({ in: 'snapshot', snapshotId: snapshot.id, name, label: snapshot.label });
  }
</script>

<Dialog title="A config from another snapshot" action="Use it" onconfirm={confirm} {onclose}>
  <label>
    Case and snapshot
    <select bind:value={snapshotId}>
      {#each snapshots as { id, label } (id)}<option value={id}>{label}</option>{/each}
    </select>
  </label>
  <label>
    MachineConfig
    <select bind:value={name}>
      {#each names as option (option)}<option>{option}</option>{/each}
    </select>
  </label>
</Dialog>

<style>
  label {
    display: grid;
    gap: 4px;
  }
</style>
