<script lang="ts">
  import type { Health } from '../../analyzer/cluster/conditions.ts';
  import type { ConfigPair } from '../../analyzer/cluster/configs.ts';
  import type { Action } from '../../analyzer/machine-config/disruption.ts';
  import { describeDisruption, describeWithheld } from '../../analyzer/machine-config/wording.ts';
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import Split from '../ui/Split.svelte';
  import ChangeList from './ChangeList.svelte';
  import EntryDiff from './EntryDiff.svelte';

  const { pair, revealed }: { pair: ConfigPair; revealed: boolean } = $props();

  const ACTION_HEALTH: Record<Action, Health> = {
    none: 'ok',
    reload: 'busy',
    restart: 'busy',
    drain: 'warn',
    reboot: 'warn',
    unreconcilable: 'bad',
    unknown: 'unknown',
  };

  const { report } = getSnapshot();
  const loading = load(() => api.diffConfigs(report.id, pair.from, pair.to));
  let chosenKey = $state<string>();
</script>

<Loaded from={loading} what="the diff">
  {#snippet children(diff)}
    {const { headline, reason } = $derived(describeDisruption(diff))}
    {const entries = $derived([...diff.changes, ...diff.reencoded, ...diff.unavailable, ...diff.unchanged])}
    {const entry = $derived(entries.find(({ key }) => key === chosenKey) ?? diff.changes[0])}
    {const areRendered = $derived(pair.from.startsWith('rendered-') && pair.to.startsWith('rendered-'))}
    <div class="column">
      <p class="banner" role="status" data-health={areRendered ? ACTION_HEALTH[diff.action] : 'unknown'}>
        <strong class="toned">{headline}</strong>
        {reason}
        {describeWithheld(diff)}
        {#if !areRendered && diff.changes.length > 0}That holds if the one replaced the other, and no later fragment
          overrides it.{/if}
      </p>
      <div class="grow">
        <Split firstSize={28} stackBelow={760}>
          {#snippet first()}<ChangeList {diff} selected={entry?.key} onselect={(key) => (chosenKey = key)} />{/snippet}
          {#snippet second()}
            {#if entry}
              {#key entry.key}<EntryDiff {pair} {entry} {revealed} />{/key}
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
