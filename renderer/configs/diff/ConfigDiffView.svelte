<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import type { AddressPair } from '#analyzer/machine-config/address.ts';
  import { findMismatches } from '#analyzer/machine-config/three-way.ts';
  import { likeliestPair, poolInConfigName } from '#analyzer/objects/configs.ts';
  import { counted } from '#analyzer/text/words.ts';
  import { api } from '../../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../../state/context.ts';
  import { load } from '../../state/loading.svelte.ts';
  import Missing from '../../ui/Missing.svelte';
  import Notice from '../../ui/Notice.svelte';
  import SecretsToggle from '../../ui/SecretsToggle.svelte';
  import SectionTabs from '../../ui/SectionTabs.svelte';
  import ConfigPicker from '../choose/ConfigPicker.svelte';
  import HowToObtain from '../choose/HowToObtain.svelte';
  import { CONFIG_TOOLS } from '../route.ts';
  import ConfigDiff from './ConfigDiff.svelte';

  const { chosen, entry }: { chosen?: AddressPair; entry?: string } = $props();

  const pane = getPane();
  const { cluster, id } = getSnapshot().report;
  const poolPairs = new Map(
    cluster.pools.flatMap(({ name }) => {
      const pair = likeliestPair(cluster, name);
      return pair ? [[name, pair] as const] : [];
    }),
  );
  const loose = load(() => api.looseConfigs(id));
  const stranded = findMismatches(cluster, []).flatMap(({ nodes }) => nodes);

  let revealed = $state(false);
  /** With a single config, it stands on both sides until another is chosen. */
  const fallback: AddressPair | null = $derived.by(() => {
    const [first, second] = [
      ...(loose.value ?? []).map(({ source }) => ({ in: 'snapshot-file', source }) as const),
      ...cluster.configs.map(({ name }) => name),
    ];
    return first ? { from: first, to: second ?? first } : null;
  });
  const pair: AddressPair | null = $derived(chosen ?? likeliestPair(cluster) ?? fallback);
  const absent = $derived(
    [pair?.from, pair?.to]
      .filter((address) => typeof address === 'string')
      .find((name) => !cluster.configs.some((config) => config.name === name)),
  );
  const pool = $derived(typeof pair?.to === 'string' ? poolInConfigName(pair.to) : '');
  const choose = (next?: AddressPair): void => pane.show({ view: 'config-diff', pair: next });
</script>

<div class="column">
  <div class="toolbar">
    <SectionTabs view="config-diff" />
    <span class="grow"></span>
    {#if stranded.length > 0}
      <button class="link" onclick={(event) => pane.follow({ view: 'config-three' }, event)}>
        {counted(stranded.length, 'node asks', 'nodes ask')} for a missing config
      </button>
    {/if}
    <button class="button" onclick={(event) => pane.follow({ view: 'config-try' }, event)}>
      {CONFIG_TOOLS['config-try']}
    </button>
    {#if pair}<SecretsToggle bind:revealed />{/if}
  </div>
  {#if pair}
    {const { from, to } = $derived(pair)}
    <div class="toolbar sides">
      {#if poolPairs.size > 1}
        <select
          aria-label="Pool"
          value={poolPairs.has(pool) ? pool : ''}
          onchange={({ currentTarget }) => choose(poolPairs.get(currentTarget.value))}
        >
          <option value="" hidden>Choose a pool</option>
          {#each poolPairs.keys() as name (name)}<option value={name}>Pool {name}</option>{/each}
        </select>
      {/if}
      <ConfigPicker
        label="From config"
        value={from}
        loose={loose.value}
        onchoose={(next) => choose({ from: next, to })}
      />
      <button
        class="icon-button"
        aria-label="Swap sides"
        title="Swap sides"
        onclick={() => choose({ from: to, to: from })}
      >
        <ArrowLeftRight size={14} />
      </button>
      <ConfigPicker label="To config" value={to} loose={loose.value} onchoose={(next) => choose({ from, to: next })} />
      <button
        class="button dim"
        aria-label="Add a third config"
        title="Add a third config"
        onclick={() => pane.show({ view: 'config-three', configs: [from, to, null] })}
      >
        + Third
      </button>
    </div>
  {/if}
  <div class="grow">
    {#if !pair}
      <Missing what="MachineConfigs" resource="machineconfigs" />
    {:else if absent !== undefined}
      <Notice title="{absent} is not in this snapshot">
        <p>
          Either it was not collected, or it does not exist in the cluster. Once you have it, choose it above as a file.
        </p>
        <HowToObtain name={absent} />
      </Notice>
    {:else if !chosen && pair.from === pair.to && cluster.configs.length > 1}
      <Notice title="No change of config to show">
        <p>No pool has two rendered configs in this snapshot. Choose any two configs above to compare them.</p>
      </Notice>
    {:else}
      {#key JSON.stringify(pair)}<ConfigDiff {pair} firstKey={entry} {revealed} />{/key}
    {/if}
  </div>
</div>

<style>
  .sides {
    flex-wrap: nowrap;
    min-height: 0;
    padding-block: 5px;
  }
  .sides > select {
    flex: none;
    max-width: 25%;
    field-sizing: content;
  }
</style>
