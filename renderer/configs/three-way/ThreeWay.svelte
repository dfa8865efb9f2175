<script lang="ts">
  import type { ConfigAddress } from '#analyzer/machine-config/address.ts';
  import type { LooseConfig } from '#analyzer/machine-config/config-file.ts';
  import { CONTROLLERS_DIFFER } from '#analyzer/machine-config/wording.ts';
  import { configHash } from '#analyzer/objects/configs.ts';
  import { api } from '../../state/api.svelte.ts';
  import { getSnapshot } from '../../state/context.ts';
  import { load } from '../../state/loading.svelte.ts';
  import Loaded from '../../ui/Loaded.svelte';
  import Notice from '../../ui/Notice.svelte';
  import ConfigPicker from '../choose/ConfigPicker.svelte';
  import { acceptFiles } from '../choose/drop.ts';
  import HowToObtain from '../choose/HowToObtain.svelte';
  import ThreeWayRows from './ThreeWayRows.svelte';

  interface Props {
    addresses: (ConfigAddress | null)[];
    roles: string[];
    loose: LooseConfig[];
    revealed: boolean;
    onchange: (addresses: (ConfigAddress | null)[]) => void;
  }

  const { addresses, roles, loose, revealed, onchange }: Props = $props();

  const { report } = getSnapshot();
  const loading = load(() => api.compareThreeConfigs(report.id, addresses));
  const absent = $derived(
    addresses.find(
      (address, slot): address is string => typeof address === 'string' && loading.value?.configs[slot] === null,
    ),
  );
</script>

<div class="column">
  <div class="slots">
    {#each roles as role, slot (role)}
      {const config = $derived(loading.value?.configs[slot])}
      {const replace = (address: ConfigAddress): void => onchange(addresses.with(slot, address))}
      <section aria-label={role} {@attach acceptFiles(([path]) => path && replace({ in: 'file', path }))}>
        <h2 class="label">{slot + 1} · {role}</h2>
        <ConfigPicker label={role} value={addresses[slot] ?? null} {loose} onchoose={replace} />
        <p class="dim clip" title={config?.name}>
          {#if config}
            <code>{configHash(config.name)}</code> · controller
            <code class={{ toned: loading.value?.controllersDiffer }} data-health="warn">
              {config.controllerVersion.slice(0, 10) || 'not stated'}
            </code>
          {:else if config === null}
            Not at hand. Choose it, or drop its file here.
          {/if}
        </p>
      </section>
    {/each}
  </div>
  <Loaded from={loading} what="the comparison">
    {#snippet children(threeWay)}
      {const held = $derived(threeWay.configs.filter(Boolean).length)}
      {#if threeWay.controllersDiffer}<p class="band" data-health="warn">{CONTROLLERS_DIFFER}</p>{/if}
      {#if absent && held > 1}
        <details class="band">
          <summary>{absent} is not in this snapshot. How to obtain it</summary>
          <HowToObtain name={absent} />
        </details>
      {/if}
      <div class="grow">
        {#if held > 1}
          <ThreeWayRows {threeWay} {addresses} {revealed} />
        {:else}
          <Notice title="A comparison needs at least two configs">
            {#if absent}
              <p>{absent} is not in this snapshot.</p>
              <HowToObtain name={absent} />
            {/if}
          </Notice>
        {/if}
      </div>
    {/snippet}
  </Loaded>
</div>

<style>
  .slots {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    border-bottom: 1px solid var(--line);
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 5px;
    padding: 10px 14px;
  }
  section + section {
    border-left: 1px solid var(--line);
  }
  section:global([data-dropping]) {
    background: var(--accent-bg);
  }
  .band {
    padding: 8px 14px;
    border-bottom: 1px solid var(--line);
    background: var(--tone-bg);
  }
  summary {
    cursor: pointer;
  }
</style>
