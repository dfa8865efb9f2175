<script lang="ts">
  import { describeAddress, type ConfigAddress } from '#analyzer/machine-config/address.ts';
  import type { LooseConfig } from '#analyzer/machine-config/config-file.ts';
  import { configHash, usesOfConfig, type ConfigSummary } from '#analyzer/objects/configs.ts';
  import { isNodeCopy } from '#analyzer/snapshot/layout.ts';
  import { getSnapshot } from '../../state/context.ts';
  import OtherSnapshotDialog from './OtherSnapshotDialog.svelte';

  interface Props {
    label: string;
    value: ConfigAddress | null;
    loose?: LooseConfig[];
    onchoose: (address: ConfigAddress) => void;
  }

  const { label, value, loose = [], onchoose }: Props = $props();

  const snapshot = getSnapshot();
  const { cluster } = snapshot.report;
  const configs = cluster.configs.filter(({ source }) => !isNodeCopy(source));
  const rendered = configs.filter((config) => config.rendered).sort((a, b) => (b.createdAt ?? 0) - (a.createdAt ?? 0));

  let isAsking = $state(false);
  const options: { group: string; address: ConfigAddress; text: string }[] = $derived([
    ...rendered.map((config) => ({
      group: `Rendered for ${config.role || 'no pool'}`,
      address: config.name,
      text: describe(config),
    })),
    ...configs
      .filter((config) => !config.rendered)
      .map(({ name }) => ({ group: 'MachineConfigs', address: name, text: name })),
    ...loose.map(({ source }) => {
      const address = { in: 'snapshot-file', source } as const;
      return { group: 'Files in this snapshot', address, text: describeAddress(address) };
    }),
  ]);
  const chosen = $derived(JSON.stringify(value));

  function describe({ name, role, createdAt }: ConfigSummary): string {
    const age = snapshot.age(createdAt);
    return [`${role} ${configHash(name)}`, usesOfConfig(name, cluster).join(', ') || (age && `${age} old`)]
      .filter(Boolean)
      .join(' · ');
  }

  function describeUnlisted(address: ConfigAddress | null): string {
    if (typeof address !== 'string') return address ? describeAddress(address) : 'Choose a config';
    return `${configHash(address)} · ${cluster.configs.some(({ name }) => name === address) ? 'a node’s copy' : 'missing'}`;
  }

  async function choose(select: HTMLSelectElement): Promise<void> {
    const picked = select.value;
    // It shows the new choice only once that has been taken up.
    select.value = chosen;
    if (picked === 'snapshot') isAsking = true;
    else if (picked === 'file') {
      const [path] = await window.desktop.choosePaths('files');
      if (path) onchoose({ in: 'file', path });
    } else onchoose(JSON.parse(picked) as ConfigAddress);
  }
</script>

<select
  aria-label={label}
  title={value ? describeAddress(value) : ''}
  value={chosen}
  onchange={({ currentTarget }) => choose(currentTarget)}
>
  {#if !options.some(({ address }) => JSON.stringify(address) === chosen)}
    <option value={chosen}>{describeUnlisted(value)}</option>
  {/if}
  {#each Map.groupBy(options, ({ group }) => group) as [group, own] (group)}
    <optgroup label={group}>
      {#each own as { address, text } (JSON.stringify(address))}<option value={JSON.stringify(address)}>
          {text}
        </option>{/each}
    </optgroup>
  {/each}
  <optgroup label="Elsewhere">
    <option value="snapshot">Another snapshot or case…</option>
    <option value="file">A file on this computer…</option>
  </optgroup>
</select>
{#if isAsking}<OtherSnapshotDialog {onchoose} onclose={() => (isAsking = false)} />{/if}

<style>
  select {
    max-width: min(100%, 360px);
    field-sizing: content;
  }
</style>
