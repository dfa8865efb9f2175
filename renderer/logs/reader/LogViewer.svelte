<script lang="ts">
  import { untrack } from 'svelte';
  import type { Log } from '#analyzer/logs/catalogue.ts';
  import type { LinePlace } from '#analyzer/logs/query.ts';
  import { KINDS, refTo } from '#analyzer/manifests/refs.ts';
  import { counted, formatBytes } from '#analyzer/text/words.ts';
  import { api } from '../../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../../state/context.ts';
  import { load } from '../../state/loading.svelte.ts';
  import Notice from '../../ui/Notice.svelte';
  import ObjectLink from '../../ui/ObjectLink.svelte';
  import { nameOfPart } from '../lines/row-labels.ts';
  import type { ViewMemory } from '../memory.svelte.ts';
  import LogReader from './LogReader.svelte';

  interface Props {
    log: Log;
    memory: ViewMemory;
    /** The file, and the line or time, that a link led to. */
    source?: string;
    line?: number;
    markedText?: string;
    time?: number;
  }

  const { log, memory, source = log.id, line, markedText, time }: Props = $props();

  const pane = getPane();
  const snapshot = getSnapshot();
  let reader = $state<ReturnType<typeof LogReader>>();

  const filled = $derived(log.parts.filter(({ lines }) => lines > 0));
  const linked = $derived(log.parts.find((part) => part.source === source));
  const mark = $derived<(LinePlace & { text?: string }) | undefined>(
    line ? { source, line, text: markedText } : undefined,
  );

  // A file is opened at its end, where a failure is.
  untrack(() => {
    if (memory.position !== undefined) return;
    const end = linked && linked.lines > 0 ? { place: { source, line: linked.lines }, offset: Infinity } : null;
    memory.position = line ? { place: { source, line } } : time === undefined ? end : { time };
  });

  const siblings = load(async () =>
    (await api.listLogs(snapshot.report.id)).filter((other) =>
      log.pod
        ? other.pod === log.pod && other.namespace === log.namespace
        : !other.pod && other.node === log.node && other.folder === log.folder,
    ),
  );
  const node = $derived(siblings.value?.find(({ id }) => id === log.id)?.node ?? log.node);
  const choices = $derived(siblings.value?.some(({ id }) => id === log.id) ? siblings.value : [log]);
</script>

<div class="column">
  <div class="toolbar">
    <button class="link" onclick={(event) => pane.follow({ view: 'logs' }, event)}>Logs</button>
    <span class="dim">/</span>
    <h1 class="row grow" title={log.id}>
      {#if log.pod}
        <span class="clip dim namespace">{log.namespace} /</span>
        <span class="clip"><ObjectLink ref={refTo(KINDS.pod, log.pod, log.namespace)} /></span>
      {:else if log.node}
        <span class="clip"><ObjectLink ref={refTo(KINDS.node, log.node)} /></span>
      {:else if log.folder}
        <span class="clip dim">{log.folder}</span>
      {/if}
      {#if choices.length > 1}
        <select
          aria-label={log.pod ? 'Container' : 'Log'}
          value={log.id}
          onchange={({ currentTarget }) => pane.show({ view: 'logs', source: currentTarget.value })}
        >
          {#each choices as { id, name, lines } (id)}<option value={id}>
              {name}{lines === 0 ? ' (empty)' : ''}
            </option>{/each}
        </select>
      {:else}
        <b class="clip name">{log.name}</b>
      {/if}
      {#if log.pod && node}<span class="clip dim node">on <ObjectLink ref={refTo(KINDS.node, node)} /></span>{/if}
    </h1>
    {#if filled.length > 1}
      <select
        aria-label="Go to a file of this log"
        onchange={({ currentTarget }) => {
          reader?.goTo({ place: { source: currentTarget.value, line: 1 } });
          currentTarget.value = '';
        }}
      >
        <option value="" hidden>{counted(filled.length, 'file')}, {formatBytes(log.size)}</option>
        {#each filled as part (part.source)}
          <option value={part.source}>{nameOfPart(part)} ({counted(part.lines, 'line')})</option>
        {/each}
      </select>
    {:else}
      <span class="dim">
        {filled[0] && filled[0].run !== 'current' ? `${nameOfPart(filled[0])}, ` : ''}{formatBytes(log.size)}
      </span>
    {/if}
    <button
      class="button"
      disabled={log.lines === 0}
      onclick={(event) => pane.follow({ view: 'patterns', source: log.id, filter: memory.filter }, event)}
    >
      Patterns
    </button>
  </div>
  {#if log.lines > 0 && linked?.lines === 0}
    <p class="caution toned" data-health="warn">{nameOfPart(linked)} is empty. These are the log’s other files.</p>
  {/if}
  <div class="grow">
    {#if log.lines === 0}
      <Notice title="This log is empty">
        <p>The collector writes an empty file when it cannot reach a node, so that is no sign of health.</p>
      </Notice>
    {:else}
      <LogReader bind:this={reader} logs={[log]} {memory} {mark} moment={line ? undefined : time} />
    {/if}
  </div>
</div>

<style>
  .toolbar {
    flex-wrap: nowrap;
    white-space: nowrap;
  }
  h1 {
    font-size: 13px;
    font-weight: 400;
  }
  select {
    max-width: 220px;
    field-sizing: content;
  }
  h1 select,
  .name {
    flex-shrink: 0.2;
    font-weight: 600;
  }
  @container (width < 900px) {
    .namespace,
    .node {
      display: none;
    }
  }
  @container (width < 560px) {
    .toolbar {
      flex-wrap: wrap;
      row-gap: 4px;
      padding-block: 6px;
    }
    h1 {
      flex-basis: calc(100% - 70px);
    }
  }
  .caution {
    padding: 4px 14px;
    background: var(--tone-bg);
  }
</style>
