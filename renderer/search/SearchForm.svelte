<script lang="ts">
  import { LEVELS } from '#analyzer/logs/line.ts';
  import { datedTime } from '#analyzer/objects/collection-time.ts';
  import { compilePattern } from '#analyzer/search/pattern.ts';
  import type { SearchQuery } from '#analyzer/search/query.ts';
  import { parseTimeLimit } from '#analyzer/search/time-limit.ts';
  import { capitalised, messageOf } from '#analyzer/text/words.ts';
  import { api } from '../state/api.svelte.ts';
  import { zoneName, zoneOffset } from '../state/clock.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import { queryOf } from './route.ts';

  interface Props {
    query: SearchQuery;
    onsearch: (query: SearchQuery) => void;
    /** The down arrow leads on to the results. */
    onleave: () => void;
  }

  const { query, onsearch, onleave }: Props = $props();

  const SWITCHES = [
    { field: 'ignoreCase', on: false, symbol: 'Aa', title: 'Match case' },
    { field: 'wholeWord', on: true, symbol: '\\b', title: 'Whole words' },
    { field: 'isRegex', on: true, symbol: '.*', title: 'Regular expression' },
  ] as const;

  const id = $props.id();
  const snapshot = getSnapshot();
  const { cluster } = snapshot.report;
  const namespaces = load(() => api.searchNamespaces(snapshot.report.id));

  const written = (time: number | undefined): string =>
    time === undefined ? '' : new Date(time + zoneOffset(time)).toISOString().slice(0, 19).replace('T', ' ');
  const draft = $derived.by(() => {
    const { namespace = '', node = '', path = '', level = '' } = query;
    const fields = $state({ ...query, namespace, node, path, level, from: written(query.from), to: written(query.to) });
    return fields;
  });
  let error = $derived((void query, ''));

  function timeOf(end: 'from' | 'to'): number | undefined {
    if (draft[end] === written(query[end])) return query[end];
    return draft[end].trim() ? parseTimeLimit(draft[end], end, datedTime(cluster.collected), zoneOffset) : undefined;
  }

  function submit(event?: SubmitEvent): void {
    event?.preventDefault();
    try {
      const next = queryOf({
        ...draft,
        view: 'search',
        namespace: draft.namespace.trim() || undefined,
        node: draft.node || undefined,
        path: draft.path.trim() || undefined,
        level: LEVELS.find((level) => level === draft.level),
        from: timeOf('from'),
        to: timeOf('to'),
      });
      compilePattern(next);
      if ((next.from ?? -Infinity) > (next.to ?? Infinity)) throw new Error('The span of time ends before it begins.');
      error = '';
      onsearch(next);
    } catch (reason) {
      error = messageOf(reason);
    }
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown') return;
    event.preventDefault();
    onleave();
  }

  function focusIfEmpty(input: HTMLInputElement): void {
    if (input.value === '') input.focus();
  }
</script>

<form role="search" aria-label="Search the snapshot" onsubmit={submit}>
  <div class="row">
    <input
      class="grow mono"
      type="search"
      aria-label="Text to find"
      placeholder={draft.isRegex ? 'A regular expression' : 'Text to find'}
      spellcheck="false"
      data-search-pattern
      bind:value={draft.pattern}
      {onkeydown}
      oninput={() => api.readySearch().catch(() => {})}
      {@attach focusIfEmpty}
    />
    {#each SWITCHES as { field, on, symbol, title } (field)}
      <button
        type="button"
        class="button mono switch"
        aria-label={title}
        aria-pressed={draft[field] === on}
        {title}
        onclick={() => ((draft[field] = !draft[field]), submit())}
        data-symbol={symbol}
      ></button>
    {/each}
    <button class="button primary">Search</button>
  </div>
  <div class="limits">
    <input type="text" aria-label="Namespace" placeholder="Namespace" list="{id}-list" bind:value={draft.namespace} />
    <datalist id="{id}-list">
      {#each namespaces.value ?? [] as name (name)}<option value={name}></option>{/each}
    </datalist>
    <select aria-label="Node" bind:value={draft.node} onchange={() => submit()}>
      <option value="">Any node</option>
      {#each cluster.nodes as { name, ref } (name)}<option value={name}>{snapshot.shortName(ref)}</option>{/each}
      {#if query.node && !cluster.nodes.some(({ name }) => name === query.node)}<option>{query.node}</option>{/if}
    </select>
    <select aria-label="Level" bind:value={draft.level} onchange={() => submit()}>
      <option value="">Any level</option>
      {#each LEVELS.slice(1) as level (level)}
        <option value={level}>{capitalised(level)}{level === 'fatal' ? '' : ' or worse'}</option>
      {/each}
    </select>
    {#each [['from', 'From'], ['to', 'Until']] as const as [end, label] (end)}
      <input
        type="text"
        aria-label={label}
        placeholder="{label} ({zoneName()})"
        title="2024-10-24 14:05, 14:05, or 30m for so long before collection"
        bind:value={draft[end]}
      />
    {/each}
    <input type="text" aria-label="Path" placeholder="Path" title="Part of a file's path" bind:value={draft.path} />
  </div>
  {#if error}<p role="alert" class="toned wrap" data-health="bad">{error}</p>{/if}
</form>

<style>
  form {
    display: grid;
    flex: none;
    gap: 8px;
    padding: 10px 14px;
    border-bottom: 1px solid var(--line);
  }
  .switch {
    padding: 0 7px;
  }
  .switch::before {
    content: attr(data-symbol);
  }
  .limits {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 8px;
  }
  @container (width < 900px) {
    .limits {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
</style>
