<script lang="ts">
  import type { Histogram } from '#analyzer/logs/histogram.ts';
  import { SECOND } from '#analyzer/text/time.ts';
  import { capitalised, counted } from '#analyzer/text/words.ts';
  import { zoneName } from '../../state/clock.svelte.ts';
  import { clockOf, dayOf } from '../log-clock.ts';

  interface Props {
    histogram: Histogram;
    /** The times of the lines on screen. */
    inView?: [first: number, last: number];
    /** What it counts, and the worst and the next worst among them. */
    nouns?: [all: string, errors: string, warnings: string];
    onjump: (time: number) => void;
    onzoom: (from: number, until: number) => void;
  }

  const { histogram, inView, nouns = ['line', 'error', 'warning'], onjump, onzoom }: Props = $props();

  /** The bar under the pointer or the keys, and the one where a drag began. */
  let cursor = $state<number>();
  let anchor = $state<number>();

  const { from, step, bars } = $derived(histogram);
  const tallest = $derived(Math.max(1, ...bars.map(({ lines }) => lines)));
  const timeOf = (bar: number): number => from + bar * step;
  const label = (time: number): string => `${dayOf(time)} ${clockOf(time, step < SECOND)}`;
  const position = (time: number): number => Math.max(0, Math.min(bars.length, (time - from) / step));
  /** A square root, so that one error shows beside ten thousand lines. */
  const heightOf = (count: number): number => (count === 0 ? 0 : Math.max(6, 100 * Math.sqrt(count / tallest)));
  const range = $derived(
    cursor === undefined
      ? undefined
      : { first: Math.min(cursor, anchor ?? cursor), last: Math.max(cursor, anchor ?? cursor) },
  );
  const reading = $derived.by(() => {
    if (!range) return '';
    const within = bars.slice(range.first, range.last + 1);
    const sum = (key: 'lines' | 'errors' | 'warnings'): number => within.reduce((total, bar) => total + bar[key], 0);
    const counts = [
      counted(sum('lines'), nouns[0]),
      counted(sum('errors'), nouns[1]),
      counted(sum('warnings'), nouns[2]),
    ];
    return `${label(timeOf(range.first))}: ${counts.join(', ')}`;
  });

  function barAt({ clientX, currentTarget }: PointerEvent & { currentTarget: HTMLElement }): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    return Math.max(0, Math.min(bars.length - 1, Math.floor(((clientX - left) / width) * bars.length)));
  }

  function act(): void {
    if (range && range.first < range.last) onzoom(timeOf(range.first), timeOf(range.last + 1));
    else if (range) onjump(timeOf(range.first));
    anchor = undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    const at = cursor ?? Math.floor(position(inView?.[0] ?? from));
    const moved = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: bars.length - 1 }[event.key];
    if (event.altKey || event.metaKey || (moved === undefined && event.key !== 'Enter')) return;
    event.preventDefault();
    if (moved === undefined) return act();
    anchor = event.shiftKey ? (anchor ?? at) : undefined;
    cursor = Math.max(0, Math.min(bars.length - 1, moved));
  }
</script>

<div
  class="chart"
  role="slider"
  aria-label="{capitalised(nouns[0])}s over time. Enter goes to a time, or zooms to a span that was chosen with Shift."
  aria-valuemin={0}
  aria-valuemax={bars.length - 1}
  aria-valuenow={cursor ?? 0}
  aria-valuetext={reading || label(from)}
  tabindex="0"
  {onkeydown}
  onpointerdown={(event) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    anchor = cursor = barAt(event);
  }}
  onpointermove={(event) => (cursor = barAt(event))}
  onpointerup={() => anchor !== undefined && act()}
  onpointerleave={() => (cursor = anchor = undefined)}
  onblur={() => (cursor = anchor = undefined)}
>
  <svg viewBox="0 0 {bars.length} 100" preserveAspectRatio="none" aria-hidden="true">
    {#if range}<rect class="range" x={range.first} width={range.last - range.first + 1} height="100" />{/if}
    {#each bars as { lines, warnings, errors }, bar (bar)}
      {#each [lines, warnings + errors, errors] as count, layer (layer)}
        {#if count > 0}
          <rect data-layer={layer} x={bar + 0.08} y={100 - heightOf(count)} width="0.84" height={heightOf(count)} />
        {/if}
      {/each}
    {/each}
    {#if inView}
      <path class="view" d="M{position(inView[0])} 0H{position(inView[1])}V100H{position(inView[0])}Z" />
    {/if}
  </svg>
</div>
<div class="row axis dim">
  <span>{label(from)}</span>
  <span class="grow clip">{reading || 'Click to go to a time, drag to zoom'}</span>
  <span>{label(timeOf(bars.length))} {zoneName()}</span>
</div>

<style>
  .chart {
    height: 38px;
    border-bottom: 1px solid var(--line);
    cursor: crosshair;
    touch-action: none;
    user-select: none;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  [data-layer='0'] {
    fill: color-mix(in srgb, var(--dim) 35%, var(--bg));
  }
  [data-layer='1'] {
    fill: color-mix(in srgb, var(--warn) 65%, var(--bg));
  }
  [data-layer='2'] {
    fill: var(--bad);
  }
  .range {
    fill: var(--accent-bg);
  }
  .view {
    fill: color-mix(in srgb, var(--accent) 15%, transparent);
    stroke: var(--accent);
    stroke-width: 1.5px;
    vector-effect: non-scaling-stroke;
  }
  .axis {
    font-size: 11px;
    white-space: nowrap;
  }
  .axis .grow {
    text-align: center;
  }
</style>
