<script lang="ts">
  import {
    chartDelays,
    DELAYS,
    formatMilliseconds,
    sumOf,
    type DelayKind,
    type DelayMinute,
    type MemberLog,
  } from '#analyzer/health/etcd-delays.ts';
  import { formatDuration } from '#analyzer/text/time.ts';
  import { counted } from '#analyzer/text/words.ts';
  import MomentLink from '../logs/moment/MomentLink.svelte';
  import { showTime } from '../state/clock.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import FileLink from './FileLink.svelte';

  const { logs }: { logs: MemberLog[] } = $props();

  const MOST_BARS = 100;

  const pane = getPane();
  const snapshot = getSnapshot();
  let kind = $state<DelayKind>('request');

  const chart = $derived(chartDelays(logs, kind, MOST_BARS));
  const undated = $derived(logs.reduce((sum, log) => sum + log.undated, 0));
  const countOf = (wanted: DelayKind): number =>
    sumOf(logs.flatMap(({ minutes }) => minutes.filter((minute) => minute.kind === wanted)))?.count ?? 0;
  const share = (span: number): string => `${chart ? (span / (chart.to - chart.from)) * 100 : 0}%`;
  const describe = ({ time, count, longest }: DelayMinute): string =>
    `${count.toLocaleString('en-US')} from ${showTime(time)}${longest === null ? '' : `, the longest ${formatMilliseconds(longest)}`}`;
</script>

<div class="row kinds" role="group" aria-label="Kind of delay">
  {#each DELAYS as { id, title } (id)}
    <button class="button" aria-pressed={id === kind} onclick={() => (kind = id)}>
      {title} <strong>{countOf(id).toLocaleString('en-US')}</strong>
    </button>
  {/each}
</div>

{#if chart}
  <ul class="card" aria-label="Delays by member">
    {#each logs as log, position (log.name)}
      {const bars = $derived(chart.bars[position] ?? [])}
      {const worst = $derived(sumOf(bars))}
      {const peak = $derived(bars.toSorted((a, b) => b.count - a.count)[0])}
      <li>
        <div class="row head">
          <strong class="clip">{snapshot.withShortNames(log.name)}</strong>
          {#if worst && peak}
            <span>{worst.count.toLocaleString('en-US')} in all</span>
            {#if worst.longest !== null}
              <FileLink
                source={worst.source}
                line={worst.line}
                text="longest {formatMilliseconds(worst.longest)}"
                isLog
              />
            {/if}
            <MomentLink time={peak.time} sources={logs.flatMap(({ sources }) => sources)}>
              most at {showTime(peak.time)}
            </MomentLink>
          {:else}
            <span class="dim">None in its logs</span>
          {/if}
        </div>
        <div class="plot">
          {#each log.covered as [from, to], index (index)}
            <span class="covered" style:left={share(from - chart.from)} style:width={share(to - from)}></span>
          {/each}
          {#each bars as bar (bar.time)}
            <button
              tabindex="-1"
              aria-label={describe(bar)}
              title={describe(bar)}
              style:left={share(bar.time - chart.from)}
              style:width={share(chart.step)}
              onclick={(event) => pane.follow({ view: 'logs', source: bar.source, line: bar.line }, event)}
            >
              <span style:height="{(bar.count / chart.highest) * 100}%"></span>
            </button>
          {/each}
        </div>
      </li>
    {/each}
    <li class="row axis dim">
      <span>{showTime(chart.from)}</span>
      <span class="middle">{showTime((chart.from + chart.to) / 2)}</span>
      <span>{showTime(chart.to)}</span>
    </li>
  </ul>
  <p class="dim note">
    A bar is {formatDuration(chart.step)}{chart.highest > 0
      ? `, and the highest is ${counted(chart.highest, 'line')}`
      : ''}. No log covers the hatched time. Bursts during an install or a rollout are normal.
  </p>
{/if}
{#if undated > 0}<p class="note">{counted(undated, 'line')} about delays had no date, and cannot be drawn.</p>{/if}

<style>
  .kinds,
  .head {
    flex-wrap: wrap;
  }
  .kinds {
    margin-bottom: 10px;
  }
  .head {
    gap: 0 16px;
  }
  .plot {
    position: relative;
    height: 52px;
    margin-top: 4px;
    border-bottom: 1px solid var(--dim);
    background: repeating-linear-gradient(135deg, var(--line) 0 1px, transparent 1px 6px);
  }
  .plot > * {
    position: absolute;
    height: 100%;
  }
  .covered {
    background: var(--bg);
  }
  .plot button {
    display: flex;
    align-items: end;
  }
  .plot button:hover {
    background: var(--accent-bg);
  }
  .plot button span {
    flex: 1;
    min-height: 3px;
    margin-right: 1px;
    border-radius: 2px 2px 0 0;
    background: var(--accent);
  }
  .axis {
    justify-content: space-between;
    font-size: 11px;
  }
  .note {
    margin-top: 6px;
  }
  @container (width < 560px) {
    .middle {
      display: none;
    }
  }
</style>
