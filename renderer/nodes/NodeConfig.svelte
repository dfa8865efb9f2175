<script lang="ts">
  import { configHash } from '#analyzer/objects/configs.ts';
  import type { ClusterNode } from '#analyzer/objects/nodes.ts';
  import { getPane } from '../state/context.ts';

  const { node }: { node: ClusterNode } = $props();

  const pane = getPane();
  const pair = $derived({ from: node.update.currentConfig, to: node.update.desiredConfig });
</script>

{#if pair.from && pair.to && pair.from !== pair.to}
  <button
    class="link mono clip"
    title="Diff {pair.from} → {pair.to}"
    onclick={(event) => {
      event.stopPropagation();
      pane.follow({ view: 'config-diff', pair }, event);
    }}
  >
    {configHash(pair.from)} → {configHash(pair.to)}
  </button>
{:else}
  <code class="dim clip" title={pair.from}>{configHash(pair.from)}</code>
{/if}

<style>
  button,
  code {
    flex: none;
    max-width: 100%;
    font-size: 11px;
    vertical-align: middle;
  }
</style>
