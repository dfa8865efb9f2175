<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { onMount } from 'svelte';
  import type { Log } from '#analyzer/logs/catalogue.ts';
  import { suggestLogs } from '#analyzer/logs/moment.ts';
  import { earliest, formatDuration, HOUR, latest, MINUTE, SECOND } from '#analyzer/text/time.ts';
  import { counted, unique } from '#analyzer/text/words.ts';
  import { api } from '../../state/api.svelte.ts';
  import { zoneName } from '../../state/clock.svelte.ts';
  import { getPane, getSnapshot } from '../../state/context.ts';
  import Notice from '../../ui/Notice.svelte';
  import { logJob } from '../job.svelte.ts';
  import JobStatus from '../JobStatus.svelte';
  import { briefTime, clockOf, dayOf } from '../log-clock.ts';
  import type { ViewMemory } from '../memory.svelte.ts';
  import LogReader from '../reader/LogReader.svelte';
  import type { MomentRoute } from '../route.ts';
  import LogChooser from './LogChooser.svelte';

  interface Props {
    route: MomentRoute;
    /** By id. */
    logs: Map<string, Log>;
    /** Those that the route names. */
    named: Log[];
    memory: ViewMemory;
  }

  const { route, logs, named, memory }: Props = $props();

  const WIDTHS = [10 * SECOND, MINUTE, 5 * MINUTE, 20 * MINUTE, HOUR];
  /** In less width, the list of logs would leave too little for their lines. */
  const ROOM_FOR_LIST = 900;
  const ROOM_FOR_BOTH = 700;
  const ENOUGH_LOGS = 3;

  const pane = getPane();
  const { id } = getSnapshot().report;
  let width = $state(0);
  let wantsList = $state<boolean>();

  const { time, until, line, sources } = $derived(route);
  const mark = $derived(line && sources?.[0] ? { source: sources[0], line } : undefined);
  const span = $derived(
    memory.span ?? (until !== undefined && until > time ? { from: time, until } : around(time, MINUTE)),
  );
  const length = $derived(span.until - span.from);
  const middle = $derived((span.from + span.until) / 2);
  const showsList = $derived(wantsList ?? width >= ROOM_FOR_LIST);

  onMount(() => {
    if (memory.position !== undefined) return;
    memory.position = { time, place: mark };
    // One operator's status diffs would bury all other logs.
    memory.filter = route.filter ?? { fold: true };
  });

  const activity = logJob((jobId) => api.findLogActivity(jobId, id, { logs: 'all', filter: span }));
  const suggested = $derived(
    activity.progress === null && activity.value
      ? unique([...named.map((log) => log.id), ...suggestLogs(activity.value, logs, route.about)])
      : undefined,
  );
  // The choice then stays as the span changes, so that logs do not come and go by themselves.
  $effect(() => {
    if (memory.chosen) return;
    if (named.length >= ENOUGH_LOGS || (named.length > 0 && route.filter)) memory.chosen = named.map((log) => log.id);
    else if (suggested?.length) memory.chosen = suggested;
  });
  const chosen = $derived((memory.chosen ?? []).flatMap((each) => logs.get(each) ?? []));
  const covered = $derived({
    from: earliest([...logs.values()].map(({ firstTime }) => firstTime)),
    until: latest([...logs.values()].map(({ lastTime }) => lastTime)),
  });

  function around(centre: number, wide: number): { from: number; until: number } {
    return { from: Math.round(centre - wide / 2), until: Math.round(centre + wide / 2) };
  }

  function move(centre: number, wide: number): void {
    memory.filter = { ...memory.filter, from: undefined, until: undefined };
    memory.span = around(centre, wide);
  }
</script>

<div class="column" bind:clientWidth={width}>
  <div class="toolbar">
    <h1>Same moment</h1>
    <span class="grow clip dim">
      {dayOf(span.from)}
      {clockOf(span.from)} – {dayOf(span.from) === dayOf(span.until) ? clockOf(span.until) : briefTime(span.until)}
      {zoneName()}
    </span>
    <div class="row">
      <button class="icon-button" aria-label="Earlier" title="Earlier" onclick={() => move(middle - length, length)}>
        <ChevronLeft size={15} />
      </button>
      <select
        aria-label="Span"
        value={length}
        onchange={({ currentTarget }) => move(middle, Number(currentTarget.value))}
      >
        {#each unique([...WIDTHS, length]).sort((a, b) => a - b) as wide (wide)}
          <option value={wide}>{formatDuration(wide)}</option>
        {/each}
      </select>
      <button class="icon-button" aria-label="Later" title="Later" onclick={() => move(middle + length, length)}>
        <ChevronRight size={15} />
      </button>
    </div>
    <button
      class="button"
      onclick={(event) =>
        pane.follow({ view: 'timeline', from: span.from - 5 * MINUTE, to: span.until + 5 * MINUTE }, event)}
    >
      Timeline
    </button>
    <button class="button" aria-pressed={showsList} onclick={() => (wantsList = !showsList)}>
      Choose logs ({chosen.length})
    </button>
  </div>
  <div class="grow parts">
    {#if showsList}
      <LogChooser
        {logs}
        {activity}
        {suggested}
        chosen={memory.chosen ?? []}
        onchoose={(ids) => (memory.chosen = ids)}
      />
    {/if}
    {#if !showsList || width >= ROOM_FOR_BOTH}<div class="grow">
        {#if chosen.length > 0}
          <LogReader logs={chosen} {span} {memory} {mark} moment={mark || until !== undefined ? undefined : time} />
        {:else if !activity.value || activity.progress !== null}
          <div class="waiting"><JobStatus job={activity} doing="Reading all logs at this time" /></div>
        {:else if activity.value.length > 0}
          <Notice title="No log is chosen">
            <p>{counted(activity.value.length, 'log has', 'logs have')} lines in this span.</p>
          </Notice>
        {:else}
          <Notice title="No log has a line in this span">
            <p>
              That does not mean that nothing happened.
              {#if covered.from !== null && covered.until !== null}
                This snapshot’s logs reach from {dayOf(covered.from)}
                {clockOf(covered.from)} to {dayOf(covered.until)}
                {clockOf(covered.until)}, and many are shorter.
              {/if}
            </p>
            <button class="button" onclick={() => move(middle, length * 5)}>Widen the span</button>
          </Notice>
        {/if}
      </div>{/if}
  </div>
</div>

<style>
  h1 {
    font-size: 14px;
    white-space: nowrap;
  }
  .toolbar .grow {
    min-width: 230px;
  }
  .waiting {
    display: grid;
    place-content: center;
    height: 100%;
  }
  .parts {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    grid-template-rows: minmax(0, 1fr);
  }
  .parts:has(> :nth-child(2)) {
    grid-template-columns: 270px;
  }
</style>
