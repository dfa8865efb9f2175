<script lang="ts">
  import { missingConfigOf } from '#analyzer/machine-config/three-way.ts';
  import { describeImageStep, driftedPath, waitingFor } from '#analyzer/machine-config/waiting.ts';
  import { KINDS, refTo } from '#analyzer/manifests/refs.ts';
  import { isInCluster, pendingStepOfNode } from '#analyzer/objects/configs.ts';
  import type { ClusterNode } from '#analyzer/objects/nodes.ts';
  import { collectDaemonLog } from '#analyzer/snapshot/collect-commands.ts';
  import HowToObtain from '../configs/choose/HowToObtain.svelte';
  import { api } from '../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Command from '../ui/Command.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';
  import Section from '../ui/Section.svelte';

  const { node }: { node: ClusterNode } = $props();

  const snapshot = getSnapshot();
  const pane = getPane();
  const { cluster, id } = snapshot.report;
  const log = load(() => api.daemonLog(id, node.name));
  const pair = $derived(pendingStepOfNode(node, cluster));
  const missing = $derived(missingConfigOf(node, cluster));
  const drifted = $derived(driftedPath(node));
  const configs = $derived(
    Object.entries({
      Current: node.update.currentConfig,
      Desired: node.update.desiredConfig,
      Target: cluster.pools.find(({ name }) => name === node.pool)?.targetConfig ?? '',
    }),
  );
</script>

<Section title="Config update">
  {#snippet action()}
    {#if pair}
      <button class="link" onclick={(event) => pane.follow({ view: 'config-diff', pair }, event)}>
        Diff current → {pair.to === node.update.desiredConfig ? 'desired' : 'pool target'}
      </button>
    {/if}
  {/snippet}
  <dl class="facts">
    <dt>Phase</dt>
    <dd>
      {node.update.phase}{node.update.state && node.update.state !== node.update.phase
        ? ` (the daemon says ${node.update.state})`
        : ''}
    </dd>
    <dt>Waiting for</dt>
    <dd>{snapshot.withShortNames(waitingFor(node, cluster))}</dd>
    {#each configs as [role, name] (role)}
      <dt>{role}</dt>
      <dd>
        {#if name}
          <ObjectLink ref={refTo(KINDS.config, name)} />
          {#if !isInCluster(name, cluster)}<Badge health="warn" text="missing" />{/if}
        {:else}
          <span class="dim">Not stated</span>
        {/if}
      </dd>
    {/each}
    {#if node.update.currentImage || node.update.desiredImage}
      <dt>Layered image</dt>
      <dd>{describeImageStep(node)}</dd>
    {/if}
    {#if drifted}
      <dt>Drifted</dt>
      <dd>
        <button
          class="link"
          onclick={(event) =>
            pane.follow({ view: 'config-files', config: node.update.currentConfig, entry: drifted }, event)}
        >
          Compare {drifted} with the node’s copy
        </button>
      </dd>
    {/if}
    <dt>Pool</dt>
    <dd>{node.poolReason}</dd>
    <dt>Daemon</dt>
    <dd>
      {#if log.value}
        {const source = $derived(log.value)}
        <button class="link" onclick={() => pane.showBeside({ view: 'source', source })}>Open the daemon’s log</button>
      {:else if log.value === null}
        <details>
          <summary>Its log is not in this snapshot</summary>
          <Command command={collectDaemonLog(node.name)} />
        </details>
      {:else}
        {log.error}
      {/if}
    </dd>
  </dl>
</Section>
{#if missing}
  <Section title="Missing config">
    {#snippet action()}
      <button class="link" onclick={(event) => pane.follow({ view: 'config-three' }, event)}>Compare three ways</button>
    {/snippet}
    <HowToObtain name={missing} />
  </Section>
{/if}

<style>
  summary {
    cursor: pointer;
  }
</style>
