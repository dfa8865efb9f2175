<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { SECOND } from '#analyzer/text/time.ts';
  import { counted } from '#analyzer/text/words.ts';
  import type { Lane, TimeRange } from '#analyzer/timeline/entry.ts';
  import { layOut } from '#analyzer/timeline/layout.ts';
  import { datedTicks, shifted, undatedTicks } from '#analyzer/timeline/scale.ts';
  import type { TimelinePicture } from '#electron/service/timeline/api.ts';
  import { zoneName, zoneOffset } from '../state/clock.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { LINE_HEIGHT } from './paint.ts';
  import Plot from './Plot.svelte';
  import { timeText } from './times.ts';
  import type { EntryStore, ViewState } from './view-state.svelte.ts';

  interface Props {
    picture: TimelinePicture;
    range: TimeRange;
    view: ViewState;
    openId: number | null;
    entries: EntryStore;
    onmove: (range: TimeRange) => void;
    onkeydown: (event: KeyboardEvent) => void;
  }

  const { picture, range, view, openId, entries, onmove, onkeydown }: Props = $props();

  const TICK_ROOM = 84;
  const LETTER_WIDTH = 7;
  const NARROW = 700;
  const ROW_NOUNS: Partial<Record<Lane, string>> = {
    changes: 'kind',
    pools: 'pool',
    operators: 'operator',
    nodes: 'node',
    reboots: 'node',
    restarts: 'namespace',
    alerts: 'alert',
    events: 'reason',
    logs: 'log',
  };
  const snapshot = getSnapshot();
  let width = $state(0);
  let height = $state(0);
  let scrollTop = $state(0);
  let hover = $state.raw<{ id: number; x: number; y: number } | null>(null);
  let grip: { x: number; range: TimeRange } | null = null;

  const namesWidth = $derived(width < NARROW ? 140 : 204);
  const plotWidth = $derived(Math.max(0, width - namesWidth));
  const layout = $derived(layOut(picture.marks, view.unfolded));
  const first = $derived(Math.floor(scrollTop / LINE_HEIGHT));
  const lines = $derived(layout.lines.slice(first, first + Math.ceil(height / LINE_HEIGHT) + 1));
  const ticks = $derived(
    picture.isDated
      ? datedTicks(range, plotWidth / TICK_ROOM, zoneOffset(range.to))
      : undatedTicks(range, plotWidth / TICK_ROOM, picture.end ?? 0),
  );
  const scene = $derived({
    marks: picture.marks,
    layout,
    range,
    width: plotWidth,
    height,
    scrollTop,
    ticks: ticks.map(({ time }) => time),
    openId,
    shorten: (label: string) => snapshot.withShortNames(label),
  });
  const hovered = $derived(hover && entries.get(hover.id));
  const xOf = (time: number): number => ((time - range.from) / (range.to - range.from)) * plotWidth;

  function describeFolded(line: number, lane: Lane, folded: number): string {
    const noun = layout.lines[line + 1]?.lane === lane ? undefined : ROW_NOUNS[lane];
    return noun ? counted(folded, noun) : `${folded} more`;
  }

  function toggle(lane: Lane): void {
    if (!view.unfolded.delete(lane)) view.unfolded.add(lane);
  }

  function select(span: TimeRange | null): void {
    view.span = span && { from: Math.floor(span.from / SECOND) * SECOND, to: Math.ceil(span.to / SECOND) * SECOND };
  }

  function gripAxis(event: PointerEvent & { currentTarget: HTMLElement }): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    grip = { x: event.clientX, range };
  }

  function dragAxis({ clientX }: PointerEvent): void {
    if (grip) onmove(shifted(grip.range, ((grip.x - clientX) / plotWidth) * (range.to - range.from)));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application handles its own keys) -->
<div
  class={['picture', { yields: openId !== null }]}
  role="application"
  aria-label="Timeline picture"
  aria-keyshortcuts="+ - ArrowLeft ArrowRight Shift+ArrowLeft Shift+ArrowRight Home End Enter Escape N P"
  tabindex="0"
  style:--names="{namesWidth}px"
  style:--line-height="{LINE_HEIGHT}px"
  {onkeydown}
>
  <div class="axis" aria-hidden="true">
    <span class="zone dim clip">{picture.isDated ? zoneName() : 'No date'}</span>
    <div
      class="ticks"
      role="presentation"
      onpointerdown={gripAxis}
      onpointermove={dragAxis}
      onlostpointercapture={() => (grip = null)}
    >
      {#each ticks.filter(({ time, label }) => xOf(time) + (label.length + 1) * LETTER_WIDTH < plotWidth) as { time, label } (time)}<span
          class="dim"
          style:left="{xOf(time)}px"
        >
          {label}
        </span>{/each}
    </div>
  </div>
  <div
    class="lines"
    style:height="{layout.lines.length * LINE_HEIGHT}px"
    bind:clientWidth={width}
    bind:clientHeight={height}
    onscroll={({ currentTarget }) => (scrollTop = currentTarget.scrollTop)}
  >
    <div class="all" style:height="{layout.lines.length * LINE_HEIGHT}px">
      {#each lines as { lane, name, caption, folded }, position (`${lane} ${folded === null ? name : ''}`)}
        <div class="name" style:top="{(first + position) * LINE_HEIGHT}px">
          {#if folded === null}
            <span class="clip dim" title={name}>{caption ?? snapshot.withShortNames(name)}</span>
          {:else if folded === 0 && !view.unfolded.has(lane)}
            <strong class="clip">{name}</strong>
          {:else}
            <button class="row" aria-expanded={view.unfolded.has(lane)} onclick={() => toggle(lane)}>
              {#if view.unfolded.has(lane)}<ChevronDown size={12} />{:else}<ChevronRight size={12} />{/if}
              <strong class="clip">{name}</strong>
              {#if folded > 0 && width >= NARROW}<span class="dim count">
                  {describeFolded(first + position, lane, folded)}
                </span>{/if}
            </button>
          {/if}
        </div>
      {/each}
      <div class="plot">
        <Plot {scene} {onmove} onspan={select} onopen={(id) => (view.openId = id)} onhover={(at) => (hover = at)} />
        {#if picture.end !== null && picture.end < range.to}
          <div class="beyond" style:left="{Math.max(0, xOf(picture.end))}px"></div>
        {/if}
        {#if view.span}
          {const [left, right] = $derived([
            Math.max(-2, xOf(view.span.from)),
            Math.min(plotWidth + 2, xOf(view.span.to)),
          ])}
          {#if right >= left}<div class="span" style:left="{left}px" style:width="{right - left}px"></div>{/if}
        {/if}
      </div>
    </div>
  </div>
  {#if hover && hovered}
    <div
      class="tip"
      role="tooltip"
      style:top="{hover.y + 42}px"
      style:left="{Math.min(namesWidth + hover.x, width - 330)}px"
    >
      <div class="wrap">{snapshot.withShortNames(hovered.title)}</div>
      <div class="dim">{timeText(picture, hovered.at, hovered.approximate)}</div>
    </div>
  {/if}
</div>

<style>
  .picture {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: 50%;
    border-bottom: 1px solid var(--line);
    font-size: 12px;
    user-select: none;
  }
  /* In a narrow pane the open entry stands under the list, and needs the height. */
  @container (width < 640px) {
    .yields {
      max-height: 28%;
    }
  }
  .axis {
    display: grid;
    flex: none;
    grid-template-columns: var(--names) 1fr;
    height: 24px;
    border-bottom: 1px solid var(--line);
    background: var(--raise);
    font-size: 11px;
    line-height: 23px;
  }
  .zone {
    padding-left: 24px;
  }
  .ticks {
    position: relative;
    overflow: hidden;
    cursor: grab;
  }
  .ticks span {
    position: absolute;
    padding-left: 4px;
    border-left: 1px solid var(--line);
    white-space: nowrap;
  }
  .lines {
    min-height: 0;
    overflow: hidden auto;
  }
  .all {
    position: relative;
  }
  .name {
    position: absolute;
    display: flex;
    align-items: center;
    width: var(--names);
    height: var(--line-height);
    padding: 0 8px 0 24px;
  }
  .name:has(strong):not(:first-child) {
    box-shadow: inset 0 1px var(--line);
  }
  strong {
    font-weight: 600;
  }
  .name button {
    flex: 1;
    gap: 4px;
    height: 100%;
    margin-left: -16px;
  }
  .count {
    font-size: 11px;
    white-space: nowrap;
  }
  .name button :global(svg) {
    flex: none;
  }
  .plot {
    position: sticky;
    top: 0;
    margin-left: var(--names);
    overflow: hidden;
  }
  .beyond,
  .span {
    position: absolute;
    inset-block: 0;
    pointer-events: none;
  }
  .beyond {
    right: 0;
    border-left: 1px dashed var(--dim);
    background: color-mix(in srgb, var(--dim) 8%, transparent);
  }
  .span {
    border-inline: 1px solid var(--accent);
    background: color-mix(in srgb, var(--accent) 14%, transparent);
  }
  .tip {
    position: absolute;
    z-index: 2;
    max-width: 320px;
    padding: 5px 9px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raise);
    pointer-events: none;
  }
</style>
