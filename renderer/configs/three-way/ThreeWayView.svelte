<script lang="ts">
  import type { ConfigAddress } from '#analyzer/machine-config/address.ts';
  import { findMismatches, MISMATCH_ROLES } from '#analyzer/machine-config/three-way.ts';
  import { likeliestPair } from '#analyzer/objects/configs.ts';
  import { listed, shortened } from '#analyzer/text/words.ts';
  import { api } from '../../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../../state/context.ts';
  import { load } from '../../state/loading.svelte.ts';
  import Loaded from '../../ui/Loaded.svelte';
  import SecretsToggle from '../../ui/SecretsToggle.svelte';
  import SectionTabs from '../../ui/SectionTabs.svelte';
  import { CONFIG_TOOLS } from '../route.ts';
  import ThreeWay from './ThreeWay.svelte';

  const { position, chosen }: { position?: number; chosen?: (ConfigAddress | null)[] } = $props();

  const snapshot = getSnapshot();
  const pane = getPane();
  const { cluster, id } = snapshot.report;
  const pair = likeliestPair(cluster);
  const loading = load(() => api.looseConfigs(id));
  const mismatches = $derived(findMismatches(cluster, loading.value ?? []));
  const shown = $derived(position ?? (chosen ? undefined : 0));
  const mismatch = $derived(shown === undefined ? undefined : mismatches[shown]);
  const addresses = $derived(
    chosen ??
      (mismatch ? [mismatch.asked, mismatch.served, mismatch.rendered] : [pair?.from ?? null, pair?.to ?? null, null]),
  );
  let revealed = $state(false);
</script>

<div class="column">
  <div class="toolbar">
    <SectionTabs view="config-three" title={CONFIG_TOOLS['config-three']} />
    {#if mismatch}
      <select
        aria-label="Nodes"
        value={shown}
        onchange={({ currentTarget }) => pane.show({ view: 'config-three', mismatch: Number(currentTarget.value) })}
      >
        {#each mismatches as { nodes }, index (index)}
          <option value={index}>{shortened(snapshot.withShortNames(listed(nodes)), 60)}</option>
        {/each}
      </select>
    {/if}
    <span class="grow"></span>
    <SecretsToggle bind:revealed />
  </div>
  <div class="grow">
    <Loaded from={loading} what="the configs">
      {#snippet children(loose)}
        {#key JSON.stringify(addresses)}
          <ThreeWay
            {addresses}
            roles={mismatch ? MISMATCH_ROLES : ['First config', 'Second config', 'Third config']}
            {loose}
            {revealed}
            onchange={(configs) => pane.show({ view: 'config-three', mismatch: mismatch && shown, configs })}
          />
        {/key}
      {/snippet}
    </Loaded>
  </div>
</div>
