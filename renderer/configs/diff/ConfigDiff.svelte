<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { AddressPair } from '#analyzer/machine-config/address.ts';
  import { describeCaveats, describeDisruption } from '#analyzer/machine-config/wording.ts';
  import { api } from '../../state/api.svelte.ts';
  import { getSnapshot } from '../../state/context.ts';
  import { load } from '../../state/loading.svelte.ts';
  import Loaded from '../../ui/Loaded.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Split from '../../ui/Split.svelte';
  import EntryDiff from '../entry/EntryDiff.svelte';
  import { ACTION_HEALTH } from '../tones.ts';
  import ChangeList from './ChangeList.svelte';
  import CopyPatch from './CopyPatch.svelte';

  const { pair, revealed, firstKey }: { pair: AddressPair; revealed: boolean; firstKey?: string } = $props();

  const { report } = getSnapshot();
  const loading = load(() => api.diffConfigs(report.id, pair.from, pair.to));
  let chosenKey = $derived(firstKey);
  let width = $state(Infinity);
  /** The list and the change then take turns, since neither is of use in half the height. */
  const isNarrow = $derived(width < 760);
  let isListing = $state(false);
</script>

<Loaded from={loading} what="the diff">
  {#snippet children(diff)}
    {const { headline, reason } = $derived(describeDisruption(diff))}
    {const entries = $derived([...diff.changes, ...diff.reencoded, ...diff.unavailable, ...diff.unchanged])}
    {const entry = $derived(entries.find(({ key }) => key === chosenKey) ?? diff.changes[0] ?? diff.reencoded[0])}
    {const keys = $derived(diff.changes.map(({ key }) => key))}
    {const remarks = $derived([reason, ...describeCaveats(diff)].join(' '))}
    {#snippet list()}
      <ChangeList {diff} selected={entry?.key} onselect={(key) => ([chosenKey, isListing] = [key, false])}>
        {#if keys.length > 1}<CopyPatch label="Copy all" {pair} {keys} {revealed} />{/if}
      </ChangeList>
    {/snippet}
    {#snippet change()}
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
    <div class="column" bind:offsetWidth={width}>
      <div class="banner row" data-health={diff.fragments ? 'unknown' : ACTION_HEALTH[diff.action]}>
        <p class={['grow', { clip: isNarrow && !isListing }]} role="status" title={remarks}>
          <strong class="toned">{headline}</strong>
          {remarks}
        </p>
        {#if isNarrow}
          {const place = $derived(keys.indexOf(entry?.key ?? '') + 1)}
          <button class="link row" aria-expanded={isListing} onclick={() => (isListing = !isListing)}>
            {place > 0 ? `Change ${place} of ${keys.length}` : 'All entries'}
            <ChevronDown size={14} />
          </button>
        {/if}
      </div>
      <div class="grow">
        {#if !isNarrow}
          <Split firstSize={29} first={list} second={change} />
        {:else if isListing || !entry}
          {@render list()}
        {:else}
          {@render change()}
        {/if}
      </div>
    </div>
  {/snippet}
</Loaded>

<style>
  .banner {
    flex: none;
    align-items: baseline;
    padding: 6px 14px;
    border-bottom: 1px solid var(--line);
    background: var(--tone-bg);
  }
  .link {
    flex: none;
    gap: 2px;
  }
  strong {
    margin-right: 2px;
  }
</style>
