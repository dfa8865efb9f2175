<script lang="ts">
  import { HEALTH_ORDER } from '#analyzer/objects/conditions.ts';
  import { datedTicks, padded, undatedTicks } from '#analyzer/timeline/scale.ts';
  import { formatGap } from '#analyzer/timeline/wording.ts';
  import { api } from '../state/api.svelte.ts';
  import { zoneOffset } from '../state/clock.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import ObjectLink from '../ui/ObjectLink.svelte';
  import Section from '../ui/Section.svelte';
  import { timeText } from './times.ts';

  /** Shows nothing for a finding that has no known start, or nothing around it. */
  const { findingId }: { findingId: string } = $props();

  const TICKS = 5;
  /** Of the axis, for the last label to fit. */
  const LABEL_SHARE = 0.18;
  const snapshot = getSnapshot();
  const pane = getPane();
  const loaded = load(async () => {
    const id = findingId;
    return { id, story: await api.timelineOfFinding(snapshot.report.id, id) };
  });
  const story = $derived(loaded.value?.id === findingId ? loaded.value.story : null);
  const range = $derived(padded(story?.range ?? { from: 0, to: 0 }));
  const ticks = $derived(
    story?.isDated ? datedTicks(range, TICKS, zoneOffset(range.to)) : undatedTicks(range, TICKS, story?.end ?? 0),
  );
  const percent = (duration: number): string => `${(duration / (range.to - range.from)) * 100}%`;
</script>

{#if story && story.rows.length + story.changes.length > 0}
  <Section title="Around the failure">
    {#snippet action()}
      <button
        class="link"
        onclick={(event) => pane.follow({ view: 'timeline', ...story.range, finding: findingId }, event)}
      >
        Open the timeline
      </button>
    {/snippet}
    {#if story.rows.length > 0}
      <div class="chart">
        {#each story.rows as { name, entries } (name)}
          <span class="dim clip" title={name}>{snapshot.withShortNames(name)}</span>
          <div class="track">
            {#each entries.toSorted((a, b) => HEALTH_ORDER[b.health] - HEALTH_ORDER[a.health]) as entry (entry.id)}
              {const text = $derived(`${entry.title}, from ${timeText(story, entry.at, entry.approximate)}`)}
              <span
                class="bar clip"
                role="img"
                aria-label={text}
                title={text}
                data-health={entry.health}
                style:left={percent(entry.at - range.from)}
                style:width={percent(entry.until - entry.at)}
              >
                {entry.title.replace(`${name}: `, '').replace(`${name} is `, '')}
              </span>
            {/each}
          </div>
        {/each}
        <span></span>
        <div class="track" aria-hidden="true">
          {#each ticks.filter(({ time }) => range.to - time > (range.to - range.from) * LABEL_SHARE) as { time, label } (time)}<span
              class="tick dim"
              style:left={percent(time - range.from)}
            >
              {label}
            </span>{/each}
        </div>
      </div>
    {/if}
    {#each story.changes as { id, at, title, object } (id)}
      <p>
        <span class="dim">{formatGap(story.since - at)} before it began:</span>
        {#if object}<ObjectLink ref={object} text={snapshot.withShortNames(title)} />{/if}
      </p>
    {/each}
  </Section>
{/if}

<style>
  .chart {
    display: grid;
    grid-template-columns: fit-content(25%) minmax(0, 1fr);
    gap: 4px 8px;
    font-size: 11px;
    line-height: 16px;
  }
  .track {
    position: relative;
    height: 18px;
    overflow: hidden;
  }
  .track > * {
    position: absolute;
  }
  .bar {
    min-width: 4px;
    border: 1px solid var(--tone);
    border-radius: 3px;
    background: var(--tone-bg);
    text-indent: 6px;
  }
  .tick {
    padding-left: 4px;
    border-left: 1px solid var(--line);
    white-space: nowrap;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
