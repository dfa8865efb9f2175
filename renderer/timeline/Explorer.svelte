<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { DAY, HOUR, MINUTE, SECOND } from '#analyzer/text/time.ts';
  import { counted } from '#analyzer/text/words.ts';
  import type { TimeRange, TimelineEntry } from '#analyzer/timeline/entry.ts';
  import { idsWithin } from '#analyzer/timeline/layout.ts';
  import { confined, padded, shifted, zoomed } from '#analyzer/timeline/scale.ts';
  import { formatGap } from '#analyzer/timeline/wording.ts';
  import type { TimelinePicture } from '#electron/service/timeline/api.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import Notice from '../ui/Notice.svelte';
  import Split from '../ui/Split.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import EntryDetail from './EntryDetail.svelte';
  import EntryList from './EntryList.svelte';
  import Limits from './Limits.svelte';
  import Picture from './Picture.svelte';
  import SpanEvents from './SpanEvents.svelte';
  import { timeText } from './times.ts';
  import Undated from './Undated.svelte';
  import { EntryStore, type ViewState } from './view-state.svelte.ts';

  interface Props {
    picture: TimelinePicture;
    whole: TimeRange;
    opening: TimeRange;
    view: ViewState;
    /** The entry that is open until the user chooses another. */
    firstOpenId: number | null;
  }

  const { picture, whole, opening, view, firstOpenId }: Props = $props();

  const PRESETS = [
    ['10 min', 10 * MINUTE],
    ['1 h', HOUR],
    ['24 h', DAY],
  ] as const;
  const pane = getPane();
  const entries = new EntryStore(getSnapshot().report.id);

  const bounds = $derived(padded({ from: Math.min(whole.from, opening.from), to: Math.max(whole.to, opening.to) }));
  const range = $derived(view.range ?? padded(opening));
  const length = $derived(range.to - range.from);
  const listed = $derived(view.span ?? range);
  const ids = $derived(idsWithin(picture.marks, listed));
  const openId = $derived(view.openId === undefined ? firstOpenId : view.openId);
  const open = $derived(openId === null ? undefined : entries.get(openId));
  // Reading every event is too much work to repeat while a span is being dragged.
  let tab = $derived<'entries' | 'events'>((void view.span, 'entries'));

  const move = (to: TimeRange): void => void (view.range = confined(to, bounds));
  const showLast = (duration: number): void => move(padded({ from: picture.latest - duration, to: picture.latest }));

  function zoom(factor: number): void {
    const focus = view.span ? (view.span.from + view.span.to) / 2 : open?.at;
    const isInView = focus !== undefined && focus >= range.from && focus <= range.to;
    move(zoomed(range, factor, isInView ? focus : range.from + length / 2));
  }

  function reveal({ id, at }: TimelineEntry): void {
    view.openId = id;
    if (!picture.marks.id.includes(id)) view.filter = '';
    if (view.span && (at < view.span.from || at > view.span.to)) view.span = null;
    if (at < range.from || at > range.to) move(shifted(range, at - range.from - length / 2));
  }

  /** A span grows from the open entry, or else from the middle. */
  function widenSpan(side: -1 | 1): void {
    const step = Math.max(SECOND, Math.round(length / 20 / SECOND) * SECOND);
    const seed = open?.at ?? Math.round((range.from + length / 2) / SECOND) * SECOND;
    const { from, to } = view.span ?? { from: seed, to: seed };
    view.span = side < 0 ? { from: from - step, to } : { from, to: to + step };
  }

  function stepEntry(by: -1 | 1): void {
    view.openId = ids[Math.max(0, (openId === null ? -1 : ids.indexOf(openId)) + by)] ?? openId;
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey, target, currentTarget } = event;
    const sideways = (side: -1 | 1): void => (shiftKey ? widenSpan(side) : move(shifted(range, (side * length) / 5)));
    const actions: Record<string, () => void> = {
      '+': () => zoom(0.5),
      '=': () => zoom(0.5),
      '-': () => zoom(2),
      ArrowLeft: () => sideways(-1),
      ArrowRight: () => sideways(1),
      Home: () => move(bounds),
      End: () => move(shifted(range, picture.latest - range.to + length * 0.03)),
      n: () => stepEntry(1),
      p: () => stepEntry(-1),
      Escape: () => (view.span ? (view.span = null) : (view.openId = null)),
      // On a lane's button, Enter unfolds it.
      ...(target === currentTarget && { Enter: () => (view.span ? move(padded(view.span)) : (view.span = range)) }),
    };
    const action = ctrlKey || metaKey || altKey ? undefined : actions[key];
    if (!action) return;
    event.preventDefault();
    action();
  }
</script>

{#snippet detail()}
  {#if open}<EntryDetail entry={open} dating={picture} onreveal={reveal} onclose={() => (view.openId = null)} />{/if}
{/snippet}

<div class="column">
  <div class="toolbar">
    <input
      class="grow"
      type="search"
      aria-label="Filter entries"
      placeholder="Filter entries"
      bind:value={view.filter}
    />
    <span class="grow"></span>
    <div class="row" role="group" aria-label="Zoom">
      <button class="icon-button" aria-label="Zoom out" title="Zoom out (−)" onclick={() => zoom(2)}>
        <ZoomOut size={15} />
      </button>
      <button class="icon-button" aria-label="Zoom in" title="Zoom in (+)" onclick={() => zoom(0.5)}>
        <ZoomIn size={15} />
      </button>
      {#each PRESETS.filter(([, duration]) => duration < whole.to - whole.from) as [text, duration] (text)}
        <button class="button" title="The last {text} before collection" onclick={() => showLast(duration)}>
          {text}
        </button>
      {/each}
      <button class="button" title="Everything (Home)" onclick={() => move(bounds)}>All</button>
    </div>
  </div>
  {#if picture.marks.id.length === 0}
    <div class="grow"><Notice title="Nothing matches “{view.filter}”" /></div>
  {:else}
    <Undated />
    <Picture {picture} {range} {view} {openId} {entries} onmove={move} {onkeydown} />
    <div class="toolbar strip">
      <span class="clip grow" role="status">
        <strong>{counted(ids.length, 'entry', 'entries')}</strong>
        <span class="dim">
          in {view.span ? 'the selected' : 'the'}
          {formatGap(listed.to - listed.from)} from {timeText(picture, listed.from)}
        </span>
      </span>
      {#if view.span}
        {const span = $derived(view.span)}
        <Tabs
          label="What to list"
          tabs={[
            { id: 'entries', title: 'Entries' },
            { id: 'events', title: 'All events' },
          ]}
          current={tab}
          onchoose={(id) => (tab = id)}
        />
        {#if picture.isDated}
          <button
            class="button"
            onclick={(event) => pane.follow({ view: 'moment', time: span.from, until: span.to }, event)}
          >
            Logs of this span
          </button>
        {/if}
        <button class="button" onclick={() => move(padded(span))}>Zoom to it</button>
        <button class="button" onclick={() => (view.span = null)}>Clear</button>
      {:else}
        <span class="dim hint">Drag across the picture to select a span</span>
      {/if}
    </div>
    <div class="grow">
      {#if view.span && tab === 'events'}
        <SpanEvents span={view.span} dating={picture} />
      {:else if entries.error}
        <Notice title="Cannot show the entries" isError><p class="wrap">{entries.error}</p></Notice>
      {:else}
        <Split second={openId === null ? undefined : detail} firstSize={58} stackBelow={640}>
          {#snippet first()}
            {#if ids.length === 0}
              <Notice title="Nothing is recorded in this span">
                <button class="button" onclick={() => ((view.span = null), move(bounds))}>Show everything</button>
              </Notice>
            {:else}
              <EntryList
                label="Entries in view"
                {ids}
                entryOf={(id) => entries.get(id)}
                dating={picture}
                from={listed.from}
                {openId}
                onopen={(id) => (view.openId = id)}
              />
            {/if}
          {/snippet}
        </Split>
      {/if}
    </div>
  {/if}
  <Limits gaps={picture.gaps} />
</div>

<style>
  input {
    max-width: 320px;
    min-width: 120px;
  }
  [role='group'] {
    gap: 4px;
  }
  .strip {
    min-height: 39px;
    padding-block: 5px;
    background: var(--raise);
  }
  .strip > .grow {
    flex-basis: 220px;
  }
  strong {
    font-weight: 600;
  }
  @container (width < 700px) {
    .hint {
      display: none;
    }
  }
</style>
