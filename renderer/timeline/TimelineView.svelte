<script lang="ts">
  import { COLLECT } from '#analyzer/snapshot/collect-commands.ts';
  import { MINUTE } from '#analyzer/text/time.ts';
  import type { TimeRange } from '#analyzer/timeline/entry.ts';
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import Explorer from './Explorer.svelte';
  import type { TimelineRoute } from './route.ts';
  import { viewStateOf } from './view-state.svelte.ts';

  const { route }: { route: TimelineRoute } = $props();

  const AROUND = 15 * MINUTE;
  const { report } = getSnapshot();
  const view = $derived(viewStateOf(report, route));
  const loaded = load(() => api.timelinePicture(report.id, view.filter));

  const asked = $derived.by((): TimeRange | null => {
    const { from, to, finding } = route;
    if (from !== undefined && to !== undefined && from < to) return { from, to };
    const time = from ?? to ?? report.findings.find(({ id }) => id === finding)?.since ?? null;
    return time === null ? null : { from: time - AROUND, to: time + AROUND };
  });
</script>

<Loaded from={loaded} what="the timeline">
  {#snippet children(picture)}
    {#if picture.ranges}
      <Explorer
        {picture}
        {view}
        whole={picture.ranges.whole}
        opening={asked ?? picture.ranges.opening}
        firstOpenId={picture.findingEntries.get(route.finding ?? '') ?? null}
      />
    {:else}
      <Notice title="Nothing in this snapshot has a time">
        {#each picture.gaps as gap (gap)}<p>{gap}</p>{/each}
        <p>
          A must-gather, or the output of <code>{COLLECT.clusterState}</code>, would fill the timeline.
        </p>
      </Notice>
    {/if}
  {/snippet}
</Loaded>
