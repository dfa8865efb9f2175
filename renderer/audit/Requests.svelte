<script lang="ts">
  import { GROUPINGS, NO_KEY, type AuditFilter, type Grouping } from '#analyzer/audit/query.ts';
  import { quoteAudit, type AuditReport } from '#analyzer/audit/quotation.ts';
  import { describeTarget, describeUser, formatLatency, type AuditRequest } from '#analyzer/audit/request.ts';
  import { shareOf } from '#analyzer/audit/tables.ts';
  import type { AuditLog } from '#analyzer/snapshot/audit-trail.ts';
  import { latest } from '#analyzer/text/time.ts';
  import { capitalised, counted } from '#analyzer/text/words.ts';
  import PinButton from '../casework/PinButton.svelte';
  import { logJob } from '../logs/job.svelte.ts';
  import JobStatus from '../logs/JobStatus.svelte';
  import { briefTime } from '../logs/log-clock.ts';
  import Histogram from '../logs/reader/Histogram.svelte';
  import { api } from '../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import Notice from '../ui/Notice.svelte';
  import Split from '../ui/Split.svelte';
  import Table from '../ui/Table.svelte';
  import type { Column } from '../ui/table.ts';
  import Tabs from '../ui/Tabs.svelte';
  import Filters from './Filters.svelte';

  const { filter, logs }: { filter: AuditFilter; logs: AuditLog[] } = $props();

  type Group = { name: string; count: number };
  type Row = { name: string; request: AuditRequest };

  const LISTS = [
    { id: 'latest' as const, title: 'Latest' },
    { id: 'slowest' as const, title: 'Slowest' },
  ];

  const { id } = getSnapshot().report;
  const pane = getPane();
  let by = $state<Grouping>('user');
  let list = $state<(typeof LISTS)[number]['id']>('latest');

  // The answer stays on screen while the next is worked out, so it keeps the filter that it is for.
  const job = logJob(async (jobId): Promise<AuditReport & { asked: AuditFilter }> => {
    const asked = filter;
    const query = { filter: asked, by: [...GROUPINGS], latest: 500, slowest: 100, withHistogram: true };
    return { ...(await api.queryAudit(jobId, id, query)), asked };
  });
  const report = $derived(job.error === undefined ? job.value : undefined);
  const groups = $derived(report?.groups[by]?.map(({ key, count }) => ({ name: key || NO_KEY, count })) ?? []);
  const rows = $derived(
    ((list === 'latest' ? report?.requests.toReversed() : report?.slowest) ?? []).map((request) => ({
      name: `${request.source}:${request.line}`,
      request,
    })),
  );

  const groupColumns: Column<Group>[] = $derived([
    { title: capitalised(by), width: 120, grow: 1, text: ({ name }) => name },
    {
      title: 'Requests',
      width: 150,
      text: ({ count }) => `${count.toLocaleString('en-US')} (${shareOf(count, report?.total ?? 0)})`,
      sortBy: ({ count }) => -count,
      cell: bar,
    },
  ]);
  const columns: Column<Row>[] = [
    {
      title: 'Time',
      width: 122,
      text: ({ request }) => briefTime(request.at),
      sortBy: ({ request }) => request.at ?? 0,
    },
    {
      title: 'User',
      width: 110,
      grow: 2,
      text: ({ request }) => describeUser(request).replace('system:serviceaccount:', ''),
    },
    { title: 'Verb', width: 66, text: ({ request }) => request.verb },
    { title: 'Object', width: 130, grow: 3, text: ({ request }) => describeTarget(request) },
    { title: 'Code', width: 56, dropOrder: 2, text: ({ request }) => String(request.code ?? ''), cell: code },
    {
      title: 'Took',
      width: 70,
      text: ({ request }) => formatLatency(request.durationMs),
      sortBy: ({ request }) => -(request.durationMs ?? 0),
    },
  ];

  function narrow(change: AuditFilter): void {
    pane.show({ view: 'audit', filter: { ...filter, ...change } });
  }
</script>

{#snippet bar({ count }: Group)}
  <span class="bar" style:--share="{(100 * count) / (groups[0]?.count ?? 1)}%">{count.toLocaleString('en-US')}</span>
{/snippet}

{#snippet code({ request: { code: status } }: Row)}
  <span class={{ toned: (status ?? 0) >= 400 }} data-health={(status ?? 0) >= 500 ? 'bad' : 'warn'}>{status}</span>
{/snippet}

{#snippet pin(part: Grouping | typeof list)}
  {#if report}
    {const shown = $derived(report)}
    <PinButton
      target={() => ({ kind: 'answer', ...quoteAudit(shown, shown.asked, part), view: 'audit', filter: shown.asked })}
    />
  {/if}
{/snippet}

{#snippet first()}
  <section class="column" aria-label="Counts">
    <div class="toolbar">
      <label class="row grow">
        Count by
        <select bind:value={by}>
          {#each GROUPINGS as grouping (grouping)}<option value={grouping}>{grouping}</option>{/each}
        </select>
      </label>
      {@render pin(by)}
    </div>
    <div class="grow">
      <Table
        label="Requests by {by}"
        rows={groups}
        columns={groupColumns}
        filter=""
        onopen={({ name }) => narrow({ [by]: name })}
      />
    </div>
  </section>
{/snippet}

{#snippet second()}
  <section class="column" aria-label="Requests">
    <div class="toolbar">
      <Tabs label="Requests" tabs={LISTS} current={list} onchoose={(chosen) => (list = chosen)} />
      <span class="dim clip grow">
        {#if list === 'slowest'}Without watches and streams
        {:else if rows.length < (report?.total ?? 0)}The last {rows.length}{/if}
      </span>
      {@render pin(list)}
    </div>
    <div class="grow">
      {#if rows.length === 0}
        <Notice title="All of these are watches or streams" />
      {:else}
        <Table
          label="{capitalised(list)} requests"
          {rows}
          {columns}
          filter=""
          onopen={({ request: { source, line } }) => pane.showBeside({ view: 'source', source, line })}
        />
      {/if}
    </div>
  </section>
{/snippet}

<div class="column">
  <Filters {filter} end={latest(logs.map(({ until }) => until))} onchange={narrow} />
  <div class="summary">
    <div class="row">
      <p class="grow" role="status">
        {#if report}<strong>{counted(report.total, 'request')}</strong>
          <span class="dim">{report.gaps.join(' ')}</span>{/if}
      </p>
      <JobStatus {job} doing="Reading the audit logs" />
    </div>
    {#if report?.histogram}
      {const histogram = $derived(report.histogram)}
      <Histogram
        {histogram}
        nouns={['request', 'server error', 'client error']}
        onjump={(from) => narrow({ from, until: from + histogram.step })}
        onzoom={(from, until) => narrow({ from, until })}
      />
    {/if}
  </div>
  <div class="grow">
    {#if report?.total === 0}
      <Notice title="No request in these logs matches" />
    {:else if report}
      <Split {first} {second} firstSize={42} stackBelow={800} />
    {/if}
  </div>
</div>

<style>
  .summary {
    flex: none;
    min-height: 36px;
    padding: 8px 14px 4px;
    border-bottom: 1px solid var(--line);
  }
  strong {
    font-weight: 600;
  }
  .bar {
    display: block;
    padding: 0 6px;
    border-radius: 3px;
    background: linear-gradient(to right, var(--accent-bg) var(--share), transparent var(--share));
    font-variant-numeric: tabular-nums;
  }
</style>
