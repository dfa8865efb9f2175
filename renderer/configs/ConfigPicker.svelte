<script lang="ts">
  import { configHash, usesOfConfig, type ConfigSummary } from '../../analyzer/cluster/configs.ts';
  import { getSnapshot } from '../state/context.ts';

  const { label, value, onchoose }: { label: string; value: string; onchoose: (name: string) => void } = $props();

  const snapshot = getSnapshot();
  const { cluster } = snapshot.report;
  const rendered = cluster.configs
    .filter((config) => config.rendered)
    .sort((a, b) => (b.createdAt ?? 0) - (a.createdAt ?? 0));
  const groups = [
    ...Map.groupBy(rendered, ({ role }) => `Rendered for ${role || 'no pool'}`),
    ...Map.groupBy(
      cluster.configs.filter((config) => !config.rendered),
      () => 'Fragments',
    ),
  ];

  function describe({ name, rendered, role, createdAt }: ConfigSummary): string {
    if (!rendered) return name;
    const age = snapshot.age(createdAt);
    return [`${role} ${configHash(name)}`, usesOfConfig(name, cluster).join(', ') || (age && `${age} old`)]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<select aria-label={label} title={value} {value} onchange={({ currentTarget }) => onchoose(currentTarget.value)}>
  {#if !cluster.configs.some(({ name }) => name === value)}<option {value}>{configHash(value)} · missing</option>{/if}
  {#each groups as [title, configs] (title)}
    <optgroup label={title}>
      {#each configs as config (config.name)}<option value={config.name}>{describe(config)}</option>{/each}
    </optgroup>
  {/each}
</select>

<style>
  select {
    max-width: 300px;
    field-sizing: content;
  }
</style>
