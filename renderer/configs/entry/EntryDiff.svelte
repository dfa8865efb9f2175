<script lang="ts">
  import type { PinTarget } from '#analyzer/casework/casework.ts';
  import { describeAddress, type AddressPair, type ConfigAddress } from '#analyzer/machine-config/address.ts';
  import type { ConfigChange, CostedEntry } from '#analyzer/machine-config/diff.ts';
  import type { EntryLabel } from '#analyzer/machine-config/entry.ts';
  import { titleOfEntry } from '#analyzer/machine-config/wording.ts';
  import CauseButton from '../../casework/CauseButton.svelte';
  import PinButton from '../../casework/PinButton.svelte';
  import { api } from '../../state/api.svelte.ts';
  import { getSnapshot } from '../../state/context.ts';
  import { load } from '../../state/loading.svelte.ts';
  import Loaded from '../../ui/Loaded.svelte';
  import CopyPatch from '../diff/CopyPatch.svelte';
  import ActionBadge from './ActionBadge.svelte';
  import EntryPanel from './EntryPanel.svelte';
  import OriginLine from './OriginLine.svelte';

  interface Props {
    pair: AddressPair;
    entry: ConfigChange | CostedEntry | EntryLabel;
    revealed: boolean;
    onleave?: (by: -1 | 1) => void;
  }

  const { pair, entry, revealed, onleave }: Props = $props();

  const { report } = getSnapshot();
  // The panel stays while the next entry loads, so that the keyboard focus survives a step from one to the next.
  const loading = load(async () => {
    const shown = { pair, entry };
    return { ...shown, comparison: await api.compareConfigEntry(report.id, pair.from, pair.to, entry.key, revealed) };
  });

  /** Whether the fragments behind a config, if it has any, are objects of this snapshot. */
  const isOwn = (address: ConfigAddress): boolean =>
    typeof address === 'string' || (address.in !== 'snapshot' && address.in !== 'merge');

  const shortly = (address: ConfigAddress): string =>
    describeAddress(address).replace(/(?<=-[0-9a-f]{8})[0-9a-f]{24}$/, '');

  async function pinOf({ from, to }: AddressPair, entry: ConfigChange | EntryLabel): Promise<PinTarget> {
    const [other] = [from, to].flatMap((side) =>
      typeof side !== 'string' && side.in === 'snapshot' ? side.snapshotId : [],
    );
    return {
      kind: 'diff',
      title: `${titleOfEntry(entry)}: ${shortly(from)} → ${shortly(to)}`,
      text: await api.configPatch(report.id, from, to, [entry.key], false),
      ...(typeof from === 'string' && typeof to === 'string' && { configs: { from, to, entry: entry.key } }),
      ...(other !== undefined && other !== report.id && { otherSnapshotId: other }),
    };
  }
</script>

<Loaded from={loading} what="this entry">
  {#snippet children({ pair, entry, comparison })}
    {const change = $derived('change' in entry ? entry : null)}
    {const origin = $derived(change?.origin ?? comparison.origin)}
    <EntryPanel
      title={titleOfEntry(entry)}
      {comparison}
      sides={[describeAddress(pair.from), describeAddress(pair.to)]}
      isOneSided={change ? change.change !== 'modified' : comparison.rows.every((row) => !row.left || !row.right)}
      {onleave}
    >
      {#if origin}<OriginLine {origin} linked={[pair.from, pair.to].every(isOwn)} />{/if}
      {#if 'action' in entry}
        {#if !change}<p>The result is the same, but it is written differently: {entry.gist}.</p>{/if}
        <p class="dim"><ActionBadge action={entry.action} /> {entry.reason}</p>
      {/if}
      {#snippet actions()}
        {#if comparison.rows.some(({ changed }) => changed)}
          <CopyPatch label="Copy patch" {pair} keys={[entry.key]} {revealed} />
        {/if}
        {#if change}{#key entry.key}<PinButton target={() => pinOf(pair, entry)} />{/key}<CauseButton
            target={() => pinOf(pair, entry)}
          />{/if}
      {/snippet}
    </EntryPanel>
  {/snippet}
</Loaded>
