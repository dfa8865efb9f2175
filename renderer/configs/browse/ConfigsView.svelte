<script lang="ts">
  import { realTime } from '#analyzer/objects/collection-time.ts';
  import { usesOfConfig, type ConfigSummary } from '#analyzer/objects/configs.ts';
  import { shortVersion } from '#analyzer/objects/version.ts';
  import ObjectTable from '../../objects/ObjectTable.svelte';
  import { showTime } from '../../state/clock.svelte.ts';
  import { getPane, getSnapshot } from '../../state/context.ts';
  import Missing from '../../ui/Missing.svelte';
  import Section from '../../ui/Section.svelte';
  import SectionTabs from '../../ui/SectionTabs.svelte';
  import type { Column } from '../../ui/table.ts';
  import { CONFIG_TOOLS } from '../route.ts';

  const { open }: { open?: string } = $props();

  const pane = getPane();
  const snapshot = getSnapshot();
  const { cluster } = snapshot.report;
  const configs = cluster.configs.toSorted(
    (a, b) => Number(b.rendered) - Number(a.rendered) || (a.rendered ? (b.createdAt ?? 0) - (a.createdAt ?? 0) : 0),
  );
  const columns: Column<ConfigSummary>[] = [
    { title: 'Name', width: 280, grow: 9, text: ({ name }) => name },
    { title: 'Role', width: 84, dropOrder: 30, text: ({ role }) => role },
    { title: 'Use', width: 210, dropOrder: 60, text: ({ name }) => usesOfConfig(name, cluster).join(', ') },
    { title: 'Release', width: 136, dropOrder: 20, text: ({ releaseVersion }) => shortVersion(releaseVersion) },
    {
      title: 'Age',
      width: 90,
      dropOrder: 40,
      text: ({ createdAt }) => snapshot.age(createdAt),
      sortBy: ({ createdAt }) => -(createdAt ?? 0),
    },
  ];

  function created({ createdAt }: ConfigSummary): string {
    const time = realTime(createdAt, cluster.collected);
    return time === null ? 'Unknown' : showTime(time);
  }
</script>

{#snippet tabs()}
  <SectionTabs view="configs" />
  <button class="button" onclick={(event) => pane.follow({ view: 'config-files' }, event)}>
    {CONFIG_TOOLS['config-files']}
  </button>
{/snippet}

{#if configs.length === 0}
  <div class="column">
    <div class="toolbar">{@render tabs()}</div>
    <Missing what="MachineConfigs" resource="machineconfigs" />
  </div>
{:else}
  <ObjectTable
    view="configs"
    noun="MachineConfig"
    rows={configs}
    {columns}
    {open}
    {tabs}
    comparison={(a, b) => ({ view: 'config-diff', pair: { from: a.name, to: b.name } })}
  >
    {#snippet facts(config)}
      <Section title={config.rendered ? 'Rendered config' : 'MachineConfig'}>
        {#snippet action()}
          {#if cluster.pools.some(({ fragments }) => fragments.includes(config.name))}
            <button
              class="link"
              onclick={(event) =>
                pane.follow({ view: 'config-try', proposal: { paths: [], without: [config.name] } }, event)}
            >
              Preview without it
            </button>
          {/if}
          <button class="link" onclick={(event) => pane.follow({ view: 'config-files', config: config.name }, event)}>
            Browse its files
          </button>
        {/snippet}
        <dl class="facts">
          <dt>Created</dt>
          <dd>{created(config)}</dd>
          <dt>Written by</dt>
          <dd>
            {config.controllerVersion
              ? `The controller, at ${config.controllerVersion}`
              : 'A person, the installer or another operator'}
          </dd>
          <dt>Ignition</dt>
          <dd>{config.ignitionVersion || (config.hasSpec ? 'None' : 'Its contents are not in this snapshot')}</dd>
        </dl>
      </Section>
    {/snippet}
  </ObjectTable>
{/if}
