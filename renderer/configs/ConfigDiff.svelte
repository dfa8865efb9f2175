<script lang="ts">
  import type { AddressPair } from '../../analyzer/machine-config/address.ts';
  import { describeCaveats, describeDisruption } from '../../analyzer/machine-config/wording.ts';
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import Split from '../ui/Split.svelte';
  import ChangeList from './ChangeList.svelte';
  import CopyPatch from './CopyPatch.svelte';
  import EntryDiff from './EntryDiff.svelte';
  import { ACTION_HEALTH } from './tones.ts';

  const { pair, revealed, firstKey }: { pair: AddressPair; revealed: boolean; firstKey?: string } = $props();

  const { report } = getSnapshot();
  const loading = load(() => api.diffConfigs(report.id, pair.from, pair.to));
  let chosenKey = $derived(firstKey);
</script>

<Loaded from={loading} what="the diff">
  {#snippet children(diff)}
    {const { headline, reason } = $derived(describeDisruption(diff))}
    {const entries = $derived([...diff.changes, ...diff.reencoded, ...diff.unavailable, ...diff.unchanged])}
    {const entry = $derived(entries.find(({ key }) => key === chosenKey) ?? diff.changes[0] ?? diff.reencoded[0])}
    {const keys = $derived(diff.changes.map(({ key }) => key))}
    <div class="column">
      <p class="banner" role="status" data-health={diff.fragments ? 'unknown' : ACTION_HEALTH[diff.action]}>
        <strong class="toned">{headline}</strong>
        {[reason, ...describeCaveats(diff)].join(' ')}
      </p>
      <div class="grow">
        <Split firstSize={29} stackBelow={760}>
          {#snippet first()}
            <ChangeList {diff} selected={entry?.key} onselect={(key) => (chosenKey = key)}>
              {#if keys.length > 1}<CopyPatch label="Copy all" {pair} {keys} {revealed} />{/if}
            </ChangeList>
          {/snippet}
          {#snippet second()}
            {#if entry}
              <EntryDiff
                {pair}
                {entry}
                {revealed}
                onleave={(by) => (chosenKey = keys.at((keys.indexOf(entry.key) + by) % keys.length) ?? chosenKey)}
              />
            {:else}
              <Notice title="No change to show">
                <p>{entries.length > 0 ? 'Choose an entry to read it.' : 'Neither config has any contents here.'}</p>
              </Notice>
            {/if}
          {/snippet}
        </Split>
      </div>
    </div>
  {/snippet}
</Loaded>

<style>
  .banner {
    padding: 8px 14px;
    border-bottom: 1px solid var(--line);
    background: var(--tone-bg);
  }
  strong {
    margin-right: 2px;
  }
</style>
