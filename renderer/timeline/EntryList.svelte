<script lang="ts">
  import { VList, type VListHandle } from 'virtua/svelte';
  import { LANES, type TimelineEntry } from '#analyzer/timeline/entry.ts';
  import { describeExtent } from '#analyzer/timeline/wording.ts';
  import { getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import Glyph from './Glyph.svelte';
  import { timeText, type Dating } from './times.ts';

  interface Props {
    label: string;
    ids: number[];
    entryOf: (id: number) => TimelineEntry | undefined;
    dating: Dating;
    /** Entries that began before this time come last, and say so. */
    from: number;
    openId: number | null;
    onopen: (id: number | null) => void;
  }

  const { label, ids, entryOf, dating, from, openId, onopen }: Props = $props();

  const PAGE = 10;
  const uid = $props.id();
  const snapshot = getSnapshot();
  let list = $state<VListHandle>();
  const position = $derived(openId === null ? -1 : ids.indexOf(openId));

  $effect(() => {
    void ids;
    if (position >= 0) list?.scrollToIndex(position, { align: 'nearest' });
    else if (openId === null) list?.scrollTo(0);
  });

  function onkeydown(event: KeyboardEvent): void {
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: PAGE,
      PageUp: -PAGE,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    onopen(ids[Math.min(Math.max(position + step, 0), ids.length - 1)] ?? null);
  }
</script>

<div
  class="list"
  role="listbox"
  aria-label={label}
  aria-activedescendant={position >= 0 ? `${uid}-${openId}` : undefined}
  tabindex="0"
  {onkeydown}
>
  <VList
    bind:this={list}
    role="group"
    data={ids}
    getKey={(id) => id}
    itemSize={27}
    keepMounted={position >= 0 ? [position] : []}
    tabindex={-1}
  >
    {#snippet children(id)}
      {const entry = $derived(entryOf(id))}
      <!-- svelte-ignore a11y_click_events_have_key_events (the list handles the keys) -->
      <div
        class="row entry"
        id="{uid}-{id}"
        role="option"
        aria-selected={id === openId}
        tabindex="-1"
        onclick={() => onopen(id)}
        onfocus={({ currentTarget }) => currentTarget.closest<HTMLElement>('[role=listbox]')?.focus()}
      >
        {#if entry}
          {const extent = $derived(
            [entry.at < from && 'began earlier', describeExtent(entry)].filter(Boolean).join(', '),
          )}
          <span class={['time dim clip', { short: !dating.isDated }]}>
            {timeText(dating, entry.at, entry.approximate)}
          </span>
          <span class="lane dim clip">{entry.lane === 'events' ? 'Events' : LANES[entry.lane]}</span>
          <Glyph health={entry.health} />
          <span class="clip grow">
            <span class={{ strong: entry.findingId || entry.change }}>{snapshot.withShortNames(entry.title)}</span>
            {#if entry.followedBy}<Badge health="busy" text="followed by {entry.followedBy.length}" />{/if}
            <span class="dim">{extent && `· ${extent}`} {entry.detail && `· ${entry.detail}`}</span>
          </span>
        {:else}
          <span class="dim">…</span>
        {/if}
      </div>
    {/snippet}
  </VList>
</div>

<style>
  .list {
    height: 100%;
    container-type: inline-size;
  }
  .entry {
    height: 27px;
    padding: 0 14px;
    border-bottom: 1px solid var(--line);
    cursor: pointer;
  }
  .entry:hover {
    background: var(--raise);
  }
  .entry[aria-selected='true'] {
    background: var(--accent-bg);
  }
  .time {
    flex: none;
    min-width: 164px;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }
  .time.short {
    min-width: 100px;
  }
  .lane {
    flex: 0 0 104px;
    font-size: 12px;
  }
  .strong {
    font-weight: 600;
  }
  @container (width < 800px) {
    .lane {
      display: none;
    }
  }
</style>
