<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { labelOf, type Log } from '#analyzer/logs/catalogue.ts';
  import type { Occurrence, Pattern } from '#analyzer/logs/patterns.ts';
  import type { LogFilter, LogQuery } from '#analyzer/logs/query.ts';
  import { counted, shortened, withVisibleControls } from '#analyzer/text/words.ts';
  import CauseButton from '../../casework/CauseButton.svelte';
  import PinButton from '../../casework/PinButton.svelte';
  import { api } from '../../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../../state/context.ts';
  import { load } from '../../state/loading.svelte.ts';
  import SignatureMark from '../lines/SignatureMark.svelte';
  import MomentLink from '../moment/MomentLink.svelte';
  import Template from './Template.svelte';

  interface Props {
    pattern: Pattern;
    /** What the pattern was found in. */
    query: LogQuery;
    logs: Map<string, Log>;
    onclose: () => void;
  }

  const { pattern, query, logs, onclose }: Props = $props();

  const LOGS_LISTED = 12;

  const pane = getPane();
  const snapshot = getSnapshot();

  const { first, last, variants, variantCount } = $derived(pattern);
  const filter = $derived<LogFilter>({
    ...query.filter,
    pattern: { of: query, id: pattern.id, template: pattern.template },
  });
  const sources = $derived(pattern.logs.flatMap(({ id }) => logs.get(id)?.parts.map(({ source }) => source) ?? []));
  const example = load(() => api.readLogLine(snapshot.report.id, { source: last.source, line: last.line }));
  const remarks = $derived([
    pattern.noise !== null && `Known noise: ${pattern.noise}.`,
    pattern.isNew && 'New: it began late in a log that had long run without it.',
    pattern.isRecent && 'Recent: it was last written shortly before the logs end.',
  ]);

  function showLines(event: MouseEvent): void {
    const ids = pattern.logs.map(({ id }) => id);
    if (ids.length === 1 || first.time === null || last.time === null)
      return pane.follow({ view: 'logs', source: ids[0], filter }, event);
    pane.follow({ view: 'moment', time: first.time, until: last.time + 1, sources: ids, filter }, event);
  }
</script>

{#snippet seen({ source, line, time }: Occurrence)}
  {#if time !== null}<MomentLink {time} sources={[source]} {line} />,{/if}
  <button class="link" title={source} onclick={(event) => pane.follow({ view: 'logs', source, line }, event)}>
    line {line.toLocaleString('en-US')}
  </button>
{/snippet}

<section class="scroll" aria-label="Pattern">
  <header class="row">
    <p class="grow wrap"><Template text={pattern.template} /></p>
    <button class="button primary" onclick={showLines}>Show {counted(pattern.count, 'record')}</button>
    <button class="icon-button" aria-label="Close the pattern" onclick={onclose}><X size={14} /></button>
  </header>
  {#if remarks.some(Boolean)}<p class="dim">{remarks.filter(Boolean).join(' ')}</p>{/if}
  <dl class="facts">
    <dt>First seen</dt>
    <dd>{@render seen(first)}</dd>
    <dt>Last seen</dt>
    <dd>{@render seen(last)}</dd>
    <dt>Last line</dt>
    <dd class="row example">
      <span class="mono wrap grow">
        {example.error ?? withVisibleControls(shortened(example.value?.message ?? '', 1200))}
      </span>
      {#if example.value}
        {const { source, line } = $derived(example.value.stored)}
        <PinButton target={{ kind: 'lines', source, firstLine: line, lastLine: line }} />
        <CauseButton target={{ kind: 'lines', source, firstLine: line, lastLine: line }} />
      {/if}
    </dd>
    {#if pattern.signatures.length > 0}
      <dt>Some match</dt>
      <dd>
        {#each pattern.signatures as signature (signature.id)}<SignatureMark {signature} {sources} />{/each}
      </dd>
    {/if}
    <dt>{counted(pattern.logs.length, 'log')}</dt>
    <dd class="counts">
      {#each pattern.logs.slice(0, LOGS_LISTED) as { id, count } (id)}
        {const log = $derived(logs.get(id))}
        <span class="dim">{count.toLocaleString('en-US')}</span>
        <button
          class="link clip"
          title={id}
          onclick={(event) => pane.follow({ view: 'logs', source: id, filter }, event)}
        >
          {log ? snapshot.withShortNames(labelOf(log)) : id}
        </button>
      {/each}
    </dd>
    {#if variantCount > 1}
      <dt>{counted(variantCount, 'wording')}</dt>
      <dd class="counts">
        {#each variants as { template, count, last: { source, line } }, at (at)}
          <span class="dim">{count.toLocaleString('en-US')}</span>
          <button class="clip" title={template} onclick={(event) => pane.follow({ view: 'logs', source, line }, event)}>
            <Template text={template} />
          </button>
        {/each}
      </dd>
    {/if}
  </dl>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
    height: 100%;
    padding: 10px 14px;
  }
  header,
  .example {
    align-items: start;
  }
  header p {
    white-space: normal;
  }
  .counts {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    column-gap: 10px;
  }
  .counts > span {
    text-align: right;
  }
</style>
