<script lang="ts">
  import { describeAddress, type ConfigAddress } from '#analyzer/machine-config/address.ts';
  import { titleOfEntry } from '#analyzer/machine-config/wording.ts';
  import type { ConfigListing } from '#electron/service/configs/browse.ts';
  import { api } from '../../state/api.svelte.ts';
  import { getSnapshot } from '../../state/context.ts';
  import { load } from '../../state/loading.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import EntryPanel from '../entry/EntryPanel.svelte';
  import OriginLine from '../entry/OriginLine.svelte';

  interface Props {
    config: ConfigAddress;
    entry: ConfigListing['entries'][number];
    find?: string;
    revealed: boolean;
    onsave: () => void;
  }

  const { config, entry, find, revealed, onsave }: Props = $props();

  const { report } = getSnapshot();
  /** Which of the entry's files is compared, and where the node's copy of it is. */
  let real = $state.raw<{ path: string; copy: string }>();
  const loading = load(async () =>
    real
      ? { ...real, ...(await api.compareWithRealFile(report.id, config, real.path, real.copy, revealed)) }
      : api.compareConfigEntry(report.id, config, config, entry.key, revealed),
  );

  async function compare(path: string): Promise<void> {
    const [copy] = await window.desktop.choosePaths('files');
    if (copy) real = { path, copy };
  }
</script>

<Loaded from={loading} what="this entry">
  {#snippet children(comparison)}
    {#if 'identical' in comparison}
      <EntryPanel title={comparison.path} {comparison} sides={[describeAddress(config), comparison.copy]}>
        <p class="dim">
          <Badge health={comparison.identical ? 'ok' : 'warn'} text={comparison.identical ? 'same bytes' : 'drifted'} />
          The daemon also checks the mode, which a copy does not show.
        </p>
        {#snippet actions()}<button class="button" onclick={() => (real = undefined)}>Stop comparing</button>{/snippet}
      </EntryPanel>
    {:else}
      <EntryPanel title={titleOfEntry(entry)} {comparison} {find}>
        <OriginLine origin={entry.origin} linked={typeof config === 'string'} />
        {#each entry.paths as path (path)}
          <p>
            <button class="link" onclick={() => compare(path)}>
              Compare with a node’s copy{entry.kind === 'unit' ? ` of ${path.replace(/.*\//, '')}` : ''}…
            </button>
          </p>
        {/each}
        {#snippet actions()}
          {#if entry.paths.length > 0}<button class="button" onclick={onsave}>Save this…</button>{/if}
        {/snippet}
      </EntryPanel>
    {/if}
  {/snippet}
</Loaded>
