<script lang="ts">
  import type { ConfigAddress } from '#analyzer/machine-config/address.ts';
  import type { ConfigHit } from '#analyzer/machine-config/browse.ts';
  import { describeSaved } from '#analyzer/machine-config/wording.ts';
  import { messageOf } from '#analyzer/text/words.ts';
  import { api } from '../../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../../state/context.ts';
  import { load } from '../../state/loading.svelte.ts';
  import Loaded from '../../ui/Loaded.svelte';
  import Missing from '../../ui/Missing.svelte';
  import Notice from '../../ui/Notice.svelte';
  import SecretsToggle from '../../ui/SecretsToggle.svelte';
  import SectionTabs from '../../ui/SectionTabs.svelte';
  import Split from '../../ui/Split.svelte';
  import ConfigPicker from '../choose/ConfigPicker.svelte';
  import { CONFIG_TOOLS } from '../route.ts';
  import BrowseEntry from './BrowseEntry.svelte';
  import FileTree from './FileTree.svelte';
  import SearchHits from './SearchHits.svelte';

  const { chosen, entryKey, find }: { chosen?: ConfigAddress; entryKey?: string; find?: string } = $props();

  const pane = getPane();
  const { cluster, id } = getSnapshot().report;
  const names = cluster.configs.map(({ name }) => name);
  const likeliest =
    cluster.pools.map(({ targetConfig }) => targetConfig).find((name) => names.includes(name)) ?? names[0];
  const loose = load(() => api.looseConfigs(id));

  let revealed = $state(false);
  let query = $state('');
  let saved = $state.raw<{ text: string; details: string[]; failed?: true }>();
  const config: ConfigAddress | undefined = $derived(
    chosen ?? likeliest ?? loose.value?.map(({ source }) => ({ in: 'snapshot-file', source }) as const)[0],
  );
  const listing = load(async () => (config ? { config, ...(await api.listConfig(id, config)) } : null));

  function openHit({ configs, key, line }: ConfigHit): void {
    const holder = configs.find((name) => name === config) ?? configs[0];
    pane.show({ view: 'config-files', config: holder, entry: key, find: line > 0 ? query : undefined });
  }

  async function save(address: ConfigAddress, key: string | null): Promise<void> {
    const [parent] = await window.desktop.choosePaths('folder');
    if (!parent) return;
    try {
      const tree = await api.saveConfig(id, address, key, parent, revealed);
      saved = { text: describeSaved(tree), details: tree.skipped.map(({ path, reason }) => `${path}: ${reason}`) };
    } catch (error) {
      saved = { text: messageOf(error), details: [], failed: true };
    }
  }
</script>

<div class="column">
  <div class="toolbar">
    <SectionTabs view="config-files" title={CONFIG_TOOLS['config-files']} />
    <span class="grow"></span>
    <SecretsToggle bind:revealed />
  </div>
  {#if config}
    <div class="toolbar">
      <ConfigPicker
        label="Config"
        value={config}
        loose={loose.value}
        onchoose={(next) => pane.show({ view: 'config-files', config: next, entry: entryKey })}
      />
      <input type="search" aria-label="Search all configs" placeholder="Search all configs" bind:value={query} />
      <span class="grow"></span>
      <button class="button" onclick={() => save(config, null)}>Save the tree…</button>
    </div>
    {#if saved}
      <p class="saved wrap" role="status" data-health={saved.failed ? 'bad' : 'ok'}>
        {[saved.text, ...saved.details.slice(0, 5)].join('\n')}
      </p>
    {/if}
    <div class="grow">
      <Loaded from={listing} what="this config">
        {#snippet children(listed)}
          {#if listed}
            {const { config, entries, isComplete } = $derived(listed)}
            {const entry = $derived(
              entries.find(({ key, paths }) => key === entryKey || paths.includes(entryKey ?? '')),
            )}
            <Split firstSize={32} stackBelow={760}>
              {#snippet first()}
                <div class="column scroll">
                  {#if query}
                    <SearchHits {query} {revealed} onopen={openHit} />
                  {:else}
                    <FileTree
                      {entries}
                      selected={entry?.key}
                      onselect={(key) => pane.show({ view: 'config-files', config, entry: key })}
                    />
                  {/if}
                </div>
              {/snippet}
              {#snippet second()}
                {#if entry}
                  {#key JSON.stringify([config, entry.key])}
                    <BrowseEntry {config} {entry} {find} {revealed} onsave={() => save(config, entry.key)} />
                  {/key}
                {:else}
                  <Notice
                    title={isComplete ? 'Choose a file to read it' : 'The files of this config are not available'}
                  />
                {/if}
              {/snippet}
            </Split>
          {/if}
        {/snippet}
      </Loaded>
    </div>
  {:else}
    <Missing what="MachineConfigs" resource="machineconfigs" />
  {/if}
</div>

<style>
  input {
    flex: 0 1 280px;
  }
  .saved {
    padding: 8px 14px;
    border-bottom: 1px solid var(--line);
    background: var(--tone-bg);
  }
</style>
