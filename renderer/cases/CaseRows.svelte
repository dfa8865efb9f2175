<script lang="ts">
  import { VList, type VListHandle } from 'virtua/svelte';
  import { CASE_STATUSES, STATUS_LABELS } from '#analyzer/casework/case-fields.ts';
  import { caseSearch } from '#analyzer/casework/case-search.ts';
  import { counted, formatBytes } from '#analyzer/text/words.ts';
  import type { ListedCase } from '#electron/service/cases.ts';
  import { navigation } from '../state/navigation.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import type { CaseAction } from './case-actions.ts';
  import CaseRow from './CaseRow.svelte';
  import DeleteCaseDialog from './DeleteCaseDialog.svelte';
  import EmptyCaseDialog from './EmptyCaseDialog.svelte';
  import HandOverDialog from './HandOverDialog.svelte';
  import RenameDialog from './RenameDialog.svelte';

  const { cases }: { cases: ListedCase[] } = $props();

  const DIALOGS = {
    open: EmptyCaseDialog,
    'hand-over': HandOverDialog,
    rename: RenameDialog,
    delete: DeleteCaseDialog,
  };

  let query = $state('');
  let status = $state('');
  let order = $state<'changed' | 'size'>('changed');
  let dialog = $state.raw<{ action: CaseAction; record: ListedCase }>();
  let list = $state<VListHandle>();
  let page = $state<HTMLElement>();

  const search = $derived(caseSearch(order === 'size' ? cases.toSorted((a, b) => b.bytes - a.bytes) : cases));
  const matches = $derived(search(query).filter(({ record }) => status === '' || record.status === status));
  const bytes = $derived(matches.reduce((sum, { record }) => sum + record.bytes, 0));

  function act(action: CaseAction, record: ListedCase): void {
    if (action === 'open' && record.latest) navigation.openSnapshot(record.id, record.latest.id);
    else dialog = { action, record };
  }

  /** The arrows lead from the search box through the rows, and Enter in the box opens the first. */
  function onkeydown(event: KeyboardEvent): void {
    const { target, key } = event;
    if (!(target instanceof HTMLElement) || !page?.contains(target)) return;
    const isInBox = target.matches('input[type=search]');
    if (isInBox && key === 'Enter' && matches[0]) {
      event.preventDefault();
      return act('open', matches[0].record);
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    const position = (isInBox ? -1 : Number(target.dataset.position)) + (step ?? NaN);
    if (!(position < matches.length)) return;
    event.preventDefault();
    if (position >= 0) list?.scrollToIndex(position, { align: 'nearest' });
    page.querySelector<HTMLElement>(position < 0 ? 'input[type=search]' : `[data-position="${position}"]`)?.focus();
  }
</script>

<svelte:window {onkeydown} />

<div class="column" bind:this={page}>
  <div class="bar">
    <div class="row">
      <input
        class="grow"
        type="search"
        aria-label="Search cases"
        placeholder="Search numbers, titles, customers, tags, notes, versions and findings"
        bind:value={query}
      />
      <select aria-label="Status" bind:value={status}>
        <option value="">Any status</option>
        {#each CASE_STATUSES as value (value)}<option {value}>{STATUS_LABELS[value]}</option>{/each}
      </select>
      <select aria-label="Order" bind:value={order}>
        <option value="changed">Last changed first</option>
        <option value="size">Largest first</option>
      </select>
      <span class="dim total" aria-live="polite">
        {matches.length < cases.length ? `${matches.length} of ` : ''}{counted(cases.length, 'case')} · {formatBytes(
          bytes,
        )} on disk
      </span>
    </div>
  </div>
  <div class="grow">
    {#if matches.length === 0}
      <Notice title={query.trim() ? `No case matches “${query.trim()}”` : 'No case has this status'} />
    {:else}
      <VList
        bind:this={list}
        data={matches}
        getKey={({ record }) => record.id}
        itemSize={63}
        role="list"
        aria-label="Cases"
        tabindex={-1}
      >
        {#snippet children(match, position)}
          <CaseRow {match} {position} count={matches.length} onaction={(action) => act(action, match.record)} />
        {/snippet}
      </VList>
    {/if}
  </div>
  <p class="dim hint">
    Drop an archive, a folder, files or a case file anywhere, or paste text with Ctrl+V, to make a new case.
  </p>
</div>

{#if dialog}
  {const Shown = $derived(DIALOGS[dialog.action])}
  <Shown record={dialog.record} onclose={() => (dialog = undefined)} />
{/if}

<style>
  .bar {
    border-bottom: 1px solid var(--line);
  }
  .bar .row {
    max-width: 1200px;
    margin: 0 auto;
    padding: 9px 14px;
  }
  .total {
    min-width: 220px;
    text-align: right;
  }
  .hint {
    padding: 6px 14px;
    border-top: 1px solid var(--line);
    background: var(--side);
    font-size: 12px;
    text-align: center;
  }
</style>
