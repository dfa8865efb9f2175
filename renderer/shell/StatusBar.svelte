<script lang="ts">
  import { describeCollectionTime, versionOf } from '#analyzer/objects/cluster.ts';
  import { datedTime } from '#analyzer/objects/collection-time.ts';
  import { shortVersion } from '#analyzer/objects/version.ts';
  import { formatTime } from '#analyzer/text/time.ts';
  import { counted } from '#analyzer/text/words.ts';
  import { showTime } from '../state/clock.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { navigation } from '../state/navigation.svelte.ts';

  const { cluster, fileCount, problems } = getSnapshot().report;
  const collectedAt = datedTime(cluster.collected);
  const version = versionOf(cluster);
  const facts = [
    version && `OpenShift ${shortVersion(version)}`,
    cluster.platform === 'None' ? 'Platform None' : cluster.platform,
    cluster.nodes.length > 0 && counted(cluster.nodes.length, 'node'),
  ].filter(Boolean);
</script>

<footer class="row">
  {#if facts.length > 0}<span class="clip">{facts.join(' · ')}</span>{/if}
  <span class="grow clip">
    {collectedAt !== null
      ? `Ages count from collection, ${describeCollectionTime(cluster).replace(formatTime(collectedAt), showTime(collectedAt))}`
      : 'The collection time is unknown'}
  </span>
  <button class={{ problems: problems.length > 0 }} onclick={() => navigation.show({ view: 'contents' })}>
    {counted(fileCount, 'file')} read, {counted(problems.length, 'problem')}
  </button>
  <span>Offline</span>
</footer>

<style>
  footer {
    grid-column: 1 / -1;
    gap: 22px;
    height: 26px;
    padding: 0 14px;
    border-top: 1px solid var(--line);
    background: var(--side);
    color: var(--dim);
    font-size: 12px;
    white-space: nowrap;
  }
  .problems {
    color: var(--warn);
    font-weight: 600;
  }
</style>
