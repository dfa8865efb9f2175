<script lang="ts">
  import { missingConfigOf } from '#analyzer/machine-config/three-way.ts';
  import { waysToObtain } from '#analyzer/machine-config/wording.ts';
  import { HOLDS_PULL_SECRET } from '#analyzer/redaction/collecting.ts';
  import { getSnapshot } from '../../state/context.ts';
  import Command from '../../ui/Command.svelte';

  const { name }: { name: string } = $props();

  const { cluster } = getSnapshot().report;
  const node = $derived(cluster.nodes.find((other) => missingConfigOf(other, cluster) === name)?.name);
</script>

<ul class="card" aria-label="How to obtain it">
  {#each waysToObtain(name, node) as { text, command } (text)}
    <li>{text}<Command {command} /></li>
  {/each}
  <li><strong>{HOLDS_PULL_SECRET}</strong></li>
</ul>

<style>
  ul {
    color: var(--text);
    text-align: left;
  }
</style>
