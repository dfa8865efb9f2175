<script lang="ts">
  import { untrack } from 'svelte';
  import { limitsLines, type SearchQuery } from '#analyzer/search/query.ts';
  import { counted } from '#analyzer/text/words.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import Notice from '../ui/Notice.svelte';
  import SecretsToggle from '../ui/SecretsToggle.svelte';
  import HitList from './HitList.svelte';
  import { resultsOf, type SearchResults } from './results.svelte.ts';
  import { queryOf, type SearchRoute } from './route.ts';
  import SearchForm from './SearchForm.svelte';

  const { route }: { route: SearchRoute } = $props();

  const { report } = getSnapshot();
  const pane = getPane();

  let results = $state.raw<SearchResults>();
  let context = $state(0);
  let revealed = $state(false);
  let list = $state<{ focus(): void }>();

  const query = $derived(queryOf(route));
  const hits = $derived(results?.files.reduce((sum, { count }) => sum + count, 0) ?? 0);
  const isLimited = $derived(Boolean(query.namespace || query.node || query.path) || limitsLines(query));

  $effect.pre(() => {
    const wanted = query.pattern !== '' || limitsLines(query) ? query : undefined;
    untrack(() => (results = wanted && resultsOf(report, wanted)));
  });

  function search(next: SearchQuery): void {
    const isSame = JSON.stringify(next) === JSON.stringify(query);
    if (isSame && (results?.state === 'running' || results?.state === 'done')) return;
    results?.stop();
    if (isSame && results) results = resultsOf(report, next, true);
    else pane.show({ view: 'search', ...next });
  }

  function toggleFolding(shown: SearchResults): void {
    shown.listed = {};
    shown.isFolded = !shown.isFolded;
  }
</script>

<div class="column">
  <SearchForm {query} onsearch={search} onleave={() => list?.focus()} />
  {#if results}
    {const shown = $derived(results)}
    <div class="toolbar status">
      <p class="grow" role="status">
        <strong>{counted(hits, 'hit')}</strong> in {counted(shown.files.length, 'file')}
        <span class="dim">
          {#if shown.state === 'running'}
            · searching…
          {:else if shown.state === 'done'}
            · {counted(shown.filesSearched, 'file')} searched{shown.filesSearched > report.fileCount
              ? ', with nested and decoded ones'
              : ''}
          {:else}
            · stopped at {Math.floor(shown.progress * 100)}%, so there may be more
          {/if}
        </span>
      </p>
      {#if shown.state === 'running'}
        <progress aria-label="Searched" value={shown.progress}></progress>
        <button class="button" onclick={() => shown.stop()}>Stop</button>
      {:else if shown.state !== 'done'}
        <button class="button" onclick={() => search(query)}>Search again</button>
      {/if}
      <select aria-label="Context" bind:value={context}>
        {#each [0, 1, 2, 5] as lines (lines)}
          <option value={lines}>{lines === 0 ? 'No context' : `${counted(lines, 'line')} around`}</option>
        {/each}
      </select>
      <button class="button" aria-pressed={shown.isFolded} onclick={() => toggleFolding(shown)}>Files only</button>
      <SecretsToggle bind:revealed />
    </div>
    {#if shown.error && hits > 0}<p class="error wrap" role="alert">{shown.error}</p>{/if}
    <div class="grow">
      {#if hits > 0}
        {#key shown}<HitList bind:this={list} results={shown} {context} {revealed} />{/key}
      {:else if shown.error}
        <Notice title="The search failed" isError><p class="wrap">{shown.error}</p></Notice>
      {:else if shown.state === 'stopped'}
        <Notice title="The search was stopped before it found anything" />
      {:else if shown.state === 'done'}
        <Notice title={shown.filesSearched === 0 ? 'No file is within these limits' : 'No line matches'}>
          {#if limitsLines(query)}<p>A level or a time leaves out every line that states none, and all objects.</p>{/if}
          {#if !query.isRegex && /[|*\\^$]/.test(query.pattern)}
            <button class="button" onclick={() => search({ ...query, isRegex: true })}>
              Search as a regular expression
            </button>
          {/if}
          {#if isLimited && query.pattern}
            {const { pattern, isRegex, ignoreCase, wholeWord } = $derived(query)}
            <button
              class="button"
              onclick={() => pane.show({ view: 'search', pattern, isRegex, ignoreCase, wholeWord })}
            >
              Search everywhere
            </button>
          {/if}
        </Notice>
      {/if}
    </div>
  {:else}
    <div class="grow">
      <Notice title="Search every file of this snapshot">
        <p>Gzipped logs, nested archives and the decoded files of MachineConfigs are included.</p>
        <p>With a level or a time, the text may be left empty.</p>
      </Notice>
    </div>
  {/if}
</div>

<style>
  .status {
    min-height: 40px;
    padding-block: 5px;
    background: var(--raise);
  }
  .status p {
    min-width: 180px;
  }
  progress {
    width: 90px;
  }
  .error {
    padding: 8px 14px;
    background: var(--bad-bg);
    color: var(--bad);
  }
</style>
