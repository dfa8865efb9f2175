<script lang="ts">
  import { labelOf, type Log } from '#analyzer/logs/catalogue.ts';
  import type { Level } from '#analyzer/logs/line.ts';
  import { marksOf, type Pattern } from '#analyzer/logs/patterns.ts';
  import { isNarrowed, tidied, type LogQuery } from '#analyzer/logs/query.ts';
  import { counted } from '#analyzer/text/words.ts';
  import { api } from '../../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../../state/context.ts';
  import FilterBox from '../../ui/FilterBox.svelte';
  import Notice from '../../ui/Notice.svelte';
  import SectionTabs from '../../ui/SectionTabs.svelte';
  import Split from '../../ui/Split.svelte';
  import Table from '../../ui/Table.svelte';
  import type { Column } from '../../ui/table.ts';
  import { logJob } from '../job.svelte.ts';
  import JobStatus from '../JobStatus.svelte';
  import { briefTime } from '../log-clock.ts';
  import type { ViewMemory } from '../memory.svelte.ts';
  import PatternDetail from './PatternDetail.svelte';
  import PatternMarks from './PatternMarks.svelte';
  import Template from './Template.svelte';
  import Trend from './Trend.svelte';

  /** Without `log`, it is about all of `logs`. */
  const { log, logs, memory }: { log?: Log; logs: Log[]; memory: ViewMemory } = $props();

  type Row = Pattern & { name: string };

  const pane = getPane();
  const snapshot = getSnapshot();

  const level = $derived(memory.filter.level ?? (log ? undefined : 'error'));
  const query = $derived<LogQuery>({ logs: log ? [log.id] : 'all', filter: tidied({ ...memory.filter, level }) });
  const found = logJob(async (jobId) => {
    const asked = query;
    return { query: asked, ...(await api.findLogPatterns(jobId, snapshot.report.id, asked)) };
  });

  const byId = $derived(new Map(logs.map((each) => [each.id, each])));
  const rows = $derived((found.value?.patterns ?? []).map((pattern) => ({ ...pattern, name: pattern.id })));
  const open = $derived(rows.find(({ id }) => id === memory.open));
  const writersOf = ({ logs: having }: Row): string => {
    const names = new Set(having.map(({ id }) => byId.get(id)?.name));
    return names.size === 1 ? [...names].join() : counted(having.length, 'log');
  };

  const columns = $derived<Column<Row>[]>([
    { title: 'Marks', width: 112, text: (row) => marksOf(row).join(' '), cell: marks },
    { title: 'Count', width: 78, text: ({ count }) => count.toLocaleString('en-US'), sortBy: ({ count }) => -count },
    { title: 'Message', width: 260, grow: 1, text: (row) => `${row.level ?? ''} ${row.template}`, cell: template },
    ...(log ? [] : [{ title: 'Logs', width: 130, dropOrder: 2, text: writersOf }]),
    { title: 'Trend', width: 92, dropOrder: 3, text: () => '', sortBy: (row) => -(row.trend.at(-1) ?? 0), cell: trend },
    {
      title: 'First seen',
      width: 124,
      dropOrder: 4,
      text: ({ first }) => briefTime(first.time),
      sortBy: ({ first }) => -(first.time ?? 0),
    },
    {
      title: 'Last seen',
      width: 124,
      dropOrder: 1,
      text: ({ last }) => briefTime(last.time),
      sortBy: ({ last }) => -(last.time ?? 0),
    },
  ]);
</script>

{#snippet marks(pattern: Row)}<PatternMarks {pattern} />{/snippet}
{#snippet template(pattern: Row)}<Template
    text={pattern.template}
    level={pattern.level}
    isDim={pattern.noise !== null}
  />{/snippet}
{#snippet trend(pattern: Row)}<Trend counts={pattern.trend} />{/snippet}

{#snippet table()}
  <Table
    label="Patterns"
    {rows}
    {columns}
    filter={memory.listFilter}
    open={open?.id}
    onopen={({ id }) => (memory.open = id)}
  />
{/snippet}
{#snippet detail()}
  {#if open && found.value}
    <PatternDetail pattern={open} query={found.value.query} logs={byId} onclose={() => (memory.open = undefined)} />
  {/if}
{/snippet}

<div class="column">
  <div class="toolbar">
    <SectionTabs view="patterns" />
    {#if log}
      <h1 class="clip">
        <span class="dim">in</span>
        <button class="link" title={log.id} onclick={(event) => pane.follow({ view: 'logs', source: log.id }, event)}>
          {snapshot.withShortNames(labelOf(log))}
        </button>
      </h1>
    {/if}
    <select
      aria-label="Level"
      value={level ?? ''}
      onchange={({ currentTarget }) =>
        (memory.filter = { ...memory.filter, level: (currentTarget.value || undefined) as Level | undefined })}
    >
      {#if log}<option value="">All levels</option>{/if}
      <option value="warning">Warnings up</option>
      <option value="error">Errors</option>
    </select>
    <FilterBox noun="pattern" count={rows.length} bind:value={memory.listFilter} />
    {#if isNarrowed({ ...memory.filter, level: undefined })}
      <button class="button" aria-pressed="true" onclick={() => (memory.filter = { level })}>
        Only the filtered lines
      </button>
    {/if}
    <span class="grow"></span>
    <JobStatus job={found} doing="Reading" />
    {#if found.value && found.progress === null}
      <span class="dim" role="status">
        {counted(found.value.records, 'record')} in {counted(rows.length, 'pattern')}{#if found.value.unsorted > 0}; {found.value.unsorted.toLocaleString(
            'en-US',
          )} too varied to sort{/if}
      </span>
    {/if}
  </div>
  <div class="grow">
    {#if rows.length > 0}
      <Split first={table} second={open ? detail : undefined} firstSize={58} stackBelow={1400} />
    {:else if found.value && found.progress === null}
      <Notice
        title={level ? `No line is marked as ${level === 'error' ? 'an error' : 'a warning or worse'}` : 'No lines'}
      >
        <p>That is no sign of health: programs often log real errors as plain information.</p>
      </Notice>
    {/if}
  </div>
</div>

<style>
  h1 {
    max-width: 100%;
    font-size: 14px;
  }
  h1 .dim {
    font-weight: 400;
  }
</style>
