<script lang="ts">
  import type { Unhealthy } from '#analyzer/diagnosis/checkup.ts';
  import { isEmpty, ownerOf, type Log } from '#analyzer/logs/catalogue.ts';
  import { isKind, KINDS } from '#analyzer/manifests/refs.ts';
  import { latest } from '#analyzer/text/time.ts';
  import { formatBytes } from '#analyzer/text/words.ts';
  import { api } from '../state/api.svelte.ts';
  import { getCheckup, getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import FilterBox from '../ui/FilterBox.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import SectionTabs from '../ui/SectionTabs.svelte';
  import Table from '../ui/Table.svelte';
  import type { Column } from '../ui/table.ts';
  import { logJob } from './job.svelte.ts';
  import JobStatus from './JobStatus.svelte';
  import { briefTime } from './log-clock.ts';
  import type { ViewMemory } from './memory.svelte.ts';
  import NoLogs from './NoLogs.svelte';
  import GoTo from './reader/GoTo.svelte';

  const { memory }: { memory: ViewMemory } = $props();

  interface Row {
    name: string;
    log: Log;
  }

  const COUNTED_UNASKED = 300e6;

  const pane = getPane();
  const snapshot = getSnapshot();
  const { id } = snapshot.report;

  const logs = load(() => api.listLogs(id));
  const size = $derived(logs.value?.reduce((sum, log) => sum + log.size, 0) ?? 0);
  let isAsked = $state(false);
  // The same scan as that of the Patterns view, which then opens at once.
  const errors = logJob((jobId) =>
    logs.value?.length && (isAsked || size <= COUNTED_UNASKED)
      ? api.findLogPatterns(jobId, id, { logs: 'all', filter: { level: 'error' } })
      : null,
  );
  const errorCounts = $derived(
    Map.groupBy(
      errors.value?.patterns.flatMap(({ noise, logs }) => (noise === null ? logs : [])) ?? [],
      (log) => log.id,
    ),
  );
  const errorsOf = ({ name }: Row): number => errorCounts.get(name)?.reduce((sum, { count }) => sum + count, 0) ?? 0;
  const earlierOf = ({ parts }: Log): string =>
    [...new Set(parts.filter(({ run, lines }) => run !== 'current' && lines > 0).map(({ run }) => run))].join(', ');

  const checkup = getCheckup();
  const failingPods = $derived(
    new Map(
      checkup.value?.unhealthy
        .filter(({ ref, health }) => isKind(ref, KINDS.pod) && health !== 'busy')
        .map((pod) => [`${pod.ref.namespace}/${pod.ref.name}`, pod]),
    ),
  );
  const troubleOf = ({ namespace, pod }: Log): Unhealthy | undefined => failingPods.get(`${namespace}/${pod}`);

  const columns: Column<Row>[] = [
    { title: 'Log', width: 130, grow: 2.6, text: ({ log }) => log.name, cell: name },
    { title: 'Pod or host', width: 150, grow: 3, text: ({ log }) => snapshot.withShortNames(ownerOf(log)) },
    { title: 'Namespace', width: 150, grow: 2.4, dropOrder: 4, text: ({ log }) => log.namespace },
    { title: 'Node', width: 120, dropOrder: 3, text: ({ log }) => snapshot.withShortNames(log.node) },
    { title: 'Earlier', width: 80, dropOrder: 1, text: ({ log }) => earlierOf(log) },
    {
      title: 'Lines',
      width: 84,
      text: ({ log }) => (isEmpty(log) ? 'empty' : log.lines.toLocaleString('en-US')),
      sortBy: ({ log }) => -log.lines,
    },
    {
      title: 'Errors',
      width: 76,
      text: (row) => (errors.value ? errorsOf(row).toLocaleString('en-US').replace(/^0$/, '') : '?'),
      sortBy: (row) => -errorsOf(row),
    },
    {
      title: 'Last line',
      width: 124,
      dropOrder: 2,
      text: ({ log }) => briefTime(log.lastTime),
      sortBy: ({ log }) => -(log.lastTime ?? 0),
    },
  ];
</script>

{#snippet name({ log }: Row)}<span class={isEmpty(log) ? 'dim' : 'link'}>{log.name}</span>
  {const trouble = $derived(troubleOf(log))}
  {#if trouble}<Badge health={trouble.health} text={trouble.state} />{/if}{/snippet}

<Loaded from={logs} what="the logs">
  {#snippet children(all)}
    {#if all.length === 0}
      <div class="column">
        <div class="toolbar"><SectionTabs view="logs" /></div>
        <div class="grow"><NoLogs /></div>
      </div>
    {:else}
      <div class="column">
        <div class="toolbar">
          <SectionTabs view="logs" />
          <FilterBox noun="log" count={all.length} bind:value={memory.listFilter} />
          <span class="grow"></span>
          <JobStatus job={errors} doing="Counting errors" />
          {#if size > COUNTED_UNASKED && !isAsked}
            <button class="button" onclick={() => (isAsked = true)}>Count errors in {formatBytes(size)}</button>
          {/if}
          <GoTo
            label="All logs at a time"
            near={() => latest(all.map(({ lastTime }) => lastTime))}
            ontime={(time) => pane.show({ view: 'moment', time })}
          />
        </div>
        <div class="grow">
          <Table
            label="Logs"
            rows={all
              .toSorted((a, b) => Number(!troubleOf(a)) - Number(!troubleOf(b)))
              .map((log) => ({ name: log.id, keywords: log.id, log }))}
            {columns}
            filter={memory.listFilter}
            onopen={({ log }) => pane.show({ view: 'logs', source: log.id })}
          />
        </div>
      </div>
    {/if}
  {/snippet}
</Loaded>
