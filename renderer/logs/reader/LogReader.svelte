<!-- One log, or several merged, below its filters and its histogram. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Log } from '#analyzer/logs/catalogue.ts';
  import { isNarrowed, tidied, type LinePlace, type LogQuery } from '#analyzer/logs/query.ts';
  import { counted } from '#analyzer/text/words.ts';
  import type { LogRow, LogTarget } from '#electron/service/logs/api.ts';
  import { api } from '../../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../../state/context.ts';
  import Notice from '../../ui/Notice.svelte';
  import SecretsToggle from '../../ui/SecretsToggle.svelte';
  import { logJob } from '../job.svelte.ts';
  import JobStatus from '../JobStatus.svelte';
  import LogLines from '../lines/LogLines.svelte';
  import { display, type ViewMemory } from '../memory.svelte.ts';
  import GoTo from './GoTo.svelte';
  import Histogram from './Histogram.svelte';
  import LogFilters from './LogFilters.svelte';

  interface Props {
    logs: Log[];
    /** With it, the logs are merged over that time. */
    span?: { from: number; until: number };
    memory: ViewMemory;
    /** The line or the time that a link led to. */
    mark?: LinePlace & { text?: string };
    moment?: number;
  }

  const { logs, span, memory, mark, moment }: Props = $props();

  const pane = getPane();
  const snapshotId = getSnapshot().report.id;

  let revealed = $state(false);
  let lines = $state<ReturnType<typeof LogLines>>();
  let inView = $state.raw<[number, number]>();

  const unfiltered = $derived<LogQuery>({ logs: logs.map(({ id }) => id), merged: span && true, filter: { ...span } });
  // As text first, so that a change without effect starts no scan.
  const queryText = $derived(JSON.stringify({ ...unfiltered, filter: tidied({ ...span, ...tidied(memory.filter) }) }));
  const query = $derived(JSON.parse(queryText) as LogQuery);
  const total = $derived(logs.reduce((sum, log) => sum + log.lines, 0));

  const survey = logJob(async (jobId) => {
    const [asked, of] = [query, untrack(() => logs)];
    return { query: asked, logs: of, ...(await api.surveyLogs(jobId, snapshotId, asked)) };
  });
  const mayHaveHosts = $derived(logs.some(({ kind, node }) => kind !== 'container' && !node));
  const whole = logJob((jobId) => (mayHaveHosts ? api.surveyLogs(jobId, snapshotId, unfiltered) : null));
  const hosts = $derived((mayHaveHosts && whole.value?.hosts) || []);

  /** A whole log is shown at once. Otherwise the last rows stay until the scan has found the next. */
  const isWhole = $derived(!query.merged && !isNarrowed(query.filter));
  const shownQuery = $derived(isWhole ? query : survey.value?.query);
  const count = $derived(isWhole ? total : (survey.value?.lines ?? 0));
  const counts = $derived(survey.value?.query === shownQuery ? survey.value : undefined);

  const tally = $derived(
    [
      isWhole || span ? counted(count, 'line') : `${count.toLocaleString('en-US')} of ${counted(total, 'line')}`,
      ...(counts ? [counted(counts.errors, 'error'), counted(counts.warnings, 'warning')] : []),
    ].join(', '),
  );

  export function goTo(target: LogTarget): void {
    void lines?.goTo(target);
  }

  function goToLine(line: number): void {
    const source = lines?.rowAtTop()?.source ?? memory.position?.place?.source ?? logs[0]?.id;
    if (source) goTo({ place: { source, line } });
  }

  function showInContext({ source, line }: LogRow, event: MouseEvent): void {
    if (span) return pane.follow({ view: 'logs', source, line }, event);
    memory.position = { place: { source, line }, isSelected: true };
    memory.filter = {};
  }
</script>

{#snippet summary()}
  <span class="dim grow clip">Select lines to pin or copy them. Click a time for the same moment in all logs.</span>
  {#if mark && !span}
    <button class="link" onclick={() => goTo({ place: { source: mark.source, line: mark.line } })}>
      Back to line {mark.line.toLocaleString('en-US')}
    </button>
  {/if}
{/snippet}

<div class="column">
  <div class="toolbar">
    <LogFilters bind:filter={memory.filter} hosts={logs.some(({ pod }) => pod) ? [] : hosts} />
    <div class="row viewing">
      <span class="dim grow clip" role="status">
        {#if shownQuery}{tally}{/if}
      </span>
      <GoTo
        near={() => inView?.[0] ?? logs[0]?.lastTime ?? null}
        ontime={(time) => goTo({ time })}
        online={span ? undefined : goToLine}
      />
      <button class="button" aria-pressed={display.wrap} onclick={() => (display.wrap = !display.wrap)}>Wrap</button>
      <button
        class="button"
        title="Show lines as the file has them"
        aria-pressed={display.raw}
        onclick={() => (display.raw = !display.raw)}
      >
        Raw
      </button>
      <SecretsToggle bind:revealed />
    </div>
  </div>
  <div class="overview">
    {#if survey.value?.histogram && survey.error === undefined}
      <Histogram
        histogram={survey.value.histogram}
        inView={count > 0 ? inView : undefined}
        onjump={(time) => goTo({ time })}
        onzoom={(from, until) => (memory.filter = { ...memory.filter, from, until })}
      />
    {:else if survey.progress === null && survey.error === undefined && count > 0}
      <p class="dim">These lines have no times.</p>
    {/if}
    <div class="status"><JobStatus job={survey} doing={isWhole ? 'Counting lines' : 'Filtering'} /></div>
  </div>
  {#if shownQuery && count > 0}
    {#key shownQuery}
      {#key revealed}
        <LogLines
          bind:this={lines}
          bind:inView
          logs={(!isWhole && survey.value?.logs) || logs}
          query={shownQuery}
          {count}
          {hosts}
          {revealed}
          {memory}
          {mark}
          {moment}
          {summary}
          oncontext={isWhole ? undefined : showInContext}
        />
      {/key}
    {/key}
  {:else if shownQuery}
    <div class="grow">
      {#if isNarrowed({ ...memory.filter, fold: false })}
        <Notice title="No line matches">
          <button class="button" onclick={() => (memory.filter = {})}>Clear the filters</button>
        </Notice>
      {:else}
        <Notice title="These logs have no line in this span"><p>Widen it, or add other logs.</p></Notice>
      {/if}
    </div>
  {/if}
</div>

<style>
  .toolbar {
    gap: 6px;
    min-height: 0;
    padding-block: 6px;
  }
  .viewing {
    flex: 1 1 100%;
    gap: 6px;
  }
  @container (width > 1500px) {
    .viewing {
      flex-basis: 620px;
    }
  }
  @container (width < 640px) {
    .column :global(:is(.toolbar, footer) :is(.button, input, select)) {
      height: 24px;
      padding-inline: 6px;
      font-size: 11.5px;
    }
    .column :global(:is(.toolbar, footer)) {
      gap: 4px;
      padding-inline: 8px;
    }
  }
  .overview {
    position: relative;
    flex: none;
    height: 64px;
    padding: 7px 14px 0;
    border-bottom: 1px solid var(--line);
  }
  .overview p {
    line-height: 48px;
    text-align: center;
  }
  .status {
    position: absolute;
    inset: 0 14px;
    display: grid;
    place-content: center;
    pointer-events: none;
  }
  .status > :global(*) {
    padding: 2px 10px;
    border-radius: var(--radius);
    background: var(--bg);
    pointer-events: auto;
  }
</style>
