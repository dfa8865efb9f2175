<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import { likeliestPair, poolInConfigName, type ConfigPair } from '../../analyzer/cluster/configs.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import Command from '../ui/Command.svelte';
  import Missing from '../ui/Missing.svelte';
  import Notice from '../ui/Notice.svelte';
  import SecretsToggle from '../ui/SecretsToggle.svelte';
  import ConfigDiff from './ConfigDiff.svelte';
  import ConfigPicker from './ConfigPicker.svelte';
  import ConfigTabs from './ConfigTabs.svelte';
  import { fillCommand } from '../../analyzer/diagnosis/template.ts';

  const { chosen }: { chosen?: ConfigPair } = $props();

  const pane = getPane();
  const { cluster } = getSnapshot().report;
  const poolPairs = new Map(
    cluster.pools.flatMap(({ name }) => {
      const pair = likeliestPair(cluster, name);
      return pair ? [[name, pair] as const] : [];
    }),
  );

  let revealed = $state(false);
  const pair = $derived(chosen ?? likeliestPair(cluster));
  const absent = $derived(
    [pair?.from, pair?.to].find((name) => !cluster.configs.some((config) => config.name === name)),
  );
  const pool = $derived(poolInConfigName(pair?.to ?? ''));
  const choose = (next?: ConfigPair): void => pane.show({ view: 'config-diff', pair: next });
</script>

<div class="column">
  <div class="toolbar">
    <ConfigTabs current="config-diff" />
    {#if pair}
      {const { from, to } = $derived(pair)}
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
      <ConfigPicker label="From config" value={from} onchoose={(name) => choose({ from: name, to })} />
      <button
        class="icon-button"
        aria-label="Swap sides"
        title="Swap sides"
        onclick={() => choose({ from: to, to: from })}
      >
        <ArrowLeftRight size={14} />
      </button>
      <ConfigPicker label="To config" value={to} onchoose={(name) => choose({ from, to: name })} />
      <span class="grow"></span>
      <SecretsToggle bind:revealed />
    {/if}
  </div>
  <div class="grow">
    {#if cluster.configs.length === 0}
      <Missing what="MachineConfigs" resource="machineconfigs" />
    {:else if !pair}
      <Notice title="A diff needs two configs"><p>This snapshot has only one. It is under Configs.</p></Notice>
    {:else if absent !== undefined}
      <Notice title="{absent} is not in this snapshot">
        <p>Either it was not collected, or it does not exist in the cluster. The customer can check with:</p>
        <Command command={fillCommand('oc get machineconfig {{name}} -o yaml', { name: absent })} />
      </Notice>
    {:else}
      {#key `${pair.from} ${pair.to}`}<ConfigDiff {pair} {revealed} />{/key}
    {/if}
  </div>
</div>
