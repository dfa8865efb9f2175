<script lang="ts">
  import { untrack } from 'svelte';
  import { isKind, refKey, type Kind } from '#analyzer/manifests/refs.ts';
  import { qualified, withNames } from '#analyzer/objects/names.ts';
  import { parseSelector } from '#analyzer/objects/selectors.ts';
  import { counted, messageOf } from '#analyzer/text/words.ts';
  import type { ResourceQuery, TablePage } from '#electron/service/resources/page.ts';
  import ObjectDetail, { type ObjectTab } from '../objects/ObjectDetail.svelte';
  import { api } from '../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Missing from '../ui/Missing.svelte';
  import Notice from '../ui/Notice.svelte';
  import Split from '../ui/Split.svelte';
  import KindList from './KindList.svelte';
  import KindSelect from './KindSelect.svelte';
  import ResourceFilters from './ResourceFilters.svelte';
  import ResourceGrid from './ResourceGrid.svelte';
  import type { ResourcesRoute } from './route.ts';
  import UnhealthyList from './UnhealthyList.svelte';

  const { route }: { route: ResourcesRoute } = $props();

  /** Rows are fetched in steps, with one step to spare above and two below. */
  const STEP = 60;
  const LIST_FROM_WIDTH = 1000;

  const { report } = getSnapshot();
  const pane = getPane();
  let width = $state(0);
  let topRow = $state(0);
  let tab = $state<ObjectTab>('details');
  // What is typed applies at once, and enters the history with the next step.
  let text = $derived(route.text ?? '');
  let labels = $derived(route.labels ?? '');
  const labelsError = $derived(selectorError(labels));
  const { namespace, node, troubled, sort, open } = $derived(route);
  const wantedKind = $derived(route.kind ?? null);
  const query = $derived({ namespace, node, troubled, sort, text, labels: labelsError ? '' : labels });
  const first = $derived(Math.max(0, Math.floor(topRow / STEP) - 1) * STEP);

  const loading = load(async () => {
    const asked = JSON.stringify(query);
    const page = await api.resourcePage(report.id, wantedKind, query, { first, count: 4 * STEP, open });
    return { ...page, listing: `${page.kind.group}/${page.kind.kind} ${asked}` };
  });
  $effect(() => {
    if (loading.value?.table === 'pending') untrack(loading.reload);
  });

  function selectorError(selector: string): string {
    try {
      parseSelector(selector.trim());
      return '';
    } catch (error) {
      return messageOf(error);
    }
  }

  function tally({ matching, total }: TablePage, kind: Kind): string {
    const all = counted(total, kind.kind.toLowerCase(), withNames(kind).plural);
    return matching < total ? `${matching.toLocaleString('en-US')} of ${all}` : all;
  }

  function show(change: Partial<ResourcesRoute>): void {
    const typed = { text: text || undefined, labels: labels || undefined };
    pane.show({ ...route, ...typed, ...change });
  }

  /** The namespace is kept for a kind that has one, as a project is for oc. */
  function chooseKind(chosen?: Kind): void {
    if (!chosen) return pane.show({ view: 'resources' });
    const { group, kind } = chosen;
    const isNamespaced = loading.value?.kinds.some((held) => isKind(held, { group, kind }) && held.namespaced);
    [text, labels] = ['', ''];
    pane.show({ view: 'resources', kind: { group, kind }, namespace: isNamespaced ? namespace : undefined });
  }

  function clearFilters(): void {
    [text, labels] = ['', ''];
    show({ namespace: undefined, node: undefined, troubled: undefined });
  }
</script>

{#snippet second()}
  {#if open}
    {#key refKey(open)}<ObjectDetail ref={open} bind:tab onclose={() => show({ open: undefined })} />{/key}
  {/if}
{/snippet}

<div class="view" bind:clientWidth={width}>
  <h1>Resources</h1>
  <Loaded from={loading} what="the resources">
    {#snippet children({ kinds, kind, table, listing })}
      {const hasList = $derived(width >= LIST_FROM_WIDTH)}
      {const resource = $derived(qualified(withNames(kind).plural, kind))}
      {#snippet chooser()}{#if !hasList}<KindSelect {kinds} current={route.kind} onchoose={chooseKind} />{/if}{/snippet}
      {#snippet unhealthy()}
        <UnhealthyList {open} onopen={(ref) => show({ open: ref })}>{@render chooser()}</UnhealthyList>
      {/snippet}
      {#snippet list()}
        <div class="column">
          <ResourceFilters
            {kind}
            outline={typeof table === 'string' ? null : table}
            {query}
            {labelsError}
            bind:text
            bind:labels
            onchange={(change: ResourceQuery) => show(change)}
          >
            {@render chooser()}
          </ResourceFilters>
          {#if table === 'absent'}
            <div class="grow"><Missing what={resource} resource="{resource} -A" /></div>
          {:else if table === 'pending'}
            <div class="grow" role="status">
              <Notice title="Reading {counted(kinds.find((held) => isKind(held, kind))?.count ?? 0, 'object')}…">
                <p>This is done once for each kind.</p>
              </Notice>
            </div>
          {:else}
            {#if table.matching === 0}
              <div class="grow">
                <Notice title="No {kind.kind} in this snapshot matches">
                  <button class="button" onclick={clearFilters}>Clear the filters</button>
                </Notice>
              </div>
            {:else}
              <ResourceGrid
                label={resource}
                page={table}
                {listing}
                {sort}
                {open}
                onsort={(sort) => show({ sort })}
                onopen={(ref) => show({ open: ref })}
                onreach={(position) => (topRow = position)}
              />
            {/if}
            <footer class="row dim">
              <span class="clip" role="status">{tally(table, kind)}</span>
              {#if labelsError}<span class="clip toned" role="status" data-health="bad">
                  {labelsError}, so it is not applied
                </span>{/if}
              {#each table.problems.slice(0, 1) as { source, line, message } (source)}
                <button
                  class="link clip"
                  title={message}
                  onclick={() => pane.showBeside({ view: 'source', source, line })}
                >
                  {counted(table.problems.length, 'more is', 'more are')} unreadable
                </button>
              {/each}
            </footer>
          {/if}
        </div>
      {/snippet}
      {#if kinds.length === 0}
        <Notice title="This snapshot has no Kubernetes objects">
          <button class="button" onclick={(event) => pane.follow({ view: 'files' }, event)}>Browse its files</button>
        </Notice>
      {:else}
        <div class="parts">
          {#if hasList}<KindList {kinds} current={route.kind} onchoose={chooseKind} />{/if}
          <div class="grow">
            <Split
              first={route.kind ? list : unhealthy}
              second={open ? second : undefined}
              firstSize={52}
              stackBelow={760}
            />
          </div>
        </div>
      {/if}
    {/snippet}
  </Loaded>
</div>

<style>
  .view,
  .parts {
    height: 100%;
  }
  /* For screen readers; the sidebar already says it. */
  h1 {
    position: absolute;
    clip-path: inset(50%);
    pointer-events: none;
  }
  .parts {
    display: flex;
  }
  footer {
    flex: none;
    gap: 16px;
    padding: 4px 14px;
    border-top: 1px solid var(--line);
    font-size: 12px;
  }
</style>
