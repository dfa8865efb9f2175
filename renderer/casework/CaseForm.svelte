<script lang="ts">
  import { CASE_STATUSES, LONGEST, STATUS_LABELS, type CaseStatus } from '#analyzer/casework/case-fields.ts';
  import { messageOf } from '#analyzer/text/words.ts';
  import type { Casework } from '#electron/service/casework/api.ts';
  import { api } from '../state/api.svelte.ts';
  import { revisions } from '../state/revisions.svelte.ts';
  import { showing } from './caret.ts';
  import type { CaseTexts } from './case-texts.ts';
  import type { SavedText } from './saved-text.svelte.ts';
  import TextArea from './TextArea.svelte';

  const { record, texts, onchange }: { record: Casework['record']; texts: CaseTexts; onchange: () => void } = $props();

  const { number, title, customer, tags, resolution } = $derived(texts.fields);
  const merged = $derived(Object.values(texts.fields).filter(({ keptBoth }) => keptBoth));
  let error = $state('');

  async function setStatus(select: HTMLSelectElement): Promise<void> {
    try {
      await api.updateCase(record.id, { status: select.value as CaseStatus });
      error = '';
      revisions.library++;
      onchange();
    } catch (reason) {
      error = `The status was not changed. ${messageOf(reason)}`;
      select.value = record.status;
    }
  }
</script>

{#snippet line(field: SavedText, placeholder?: string)}
  <input
    type="text"
    maxlength={field === tags ? undefined : LONGEST.field}
    {placeholder}
    oninput={({ currentTarget }) => (field.text = currentTarget.value)}
    {@attach showing(field.text)}
  />
{/snippet}

<div class="fields" role="group" aria-label="Case">
  <label><span>Number</span> {@render line(number)}</label>
  <label class="wide">
    <span>Title</span>
    {@render line(title, record.name)}
  </label>
  <label>
    <span>Status</span>
    <select value={record.status} onchange={({ currentTarget }) => setStatus(currentTarget)}>
      {#each CASE_STATUSES as status (status)}<option value={status}>{STATUS_LABELS[status]}</option>{/each}
    </select>
  </label>
  <label><span>Customer</span> {@render line(customer)}</label>
  <label><span>Tags</span> {@render line(tags, 'Separated by commas')}</label>
  <label class="whole">
    <span>How it ended</span>
    <TextArea
      label="How it ended"
      placeholder="Shown in later cases that have the same cause"
      bind:value={resolution.text}
    />
  </label>
  {#each merged as field (field)}
    <p class="whole row merged" role="status" data-health="warn">
      <span class="grow">
        {field.storage.describe()} was changed elsewhere meanwhile. Both versions are kept in it.
      </span>
      <button class="link fixed" onclick={() => (field.keptBoth = false)}>Got it</button>
    </p>
  {/each}
  {#if error}<p role="alert" class="whole toned" data-health="bad">{error}</p>{/if}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 120px) repeat(2, minmax(0, 1fr));
    gap: 8px 10px;
  }
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }
  .merged {
    padding: 7px 12px;
    border-radius: 8px;
    background: var(--tone-bg);
  }
  .fixed {
    flex: none;
  }
  label > span {
    color: var(--dim);
    font-size: 12px;
  }
  .wide {
    grid-column: span 2;
  }
  .whole {
    grid-column: 1 / -1;
  }
</style>
