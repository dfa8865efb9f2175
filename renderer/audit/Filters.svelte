<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { AuditFilter } from '#analyzer/audit/query.ts';
  import { briefTime } from '../logs/log-clock.ts';
  import GoTo from '../logs/reader/GoTo.svelte';

  interface Props {
    filter: AuditFilter;
    /** When the logs end. */
    end: number | null;
    onchange: (change: AuditFilter) => void;
  }

  const { filter, end, onchange }: Props = $props();

  const FIELDS = [
    ['user', 'User'],
    ['verb', 'Verb'],
    ['resource', 'Resource'],
    ['namespace', 'Namespace'],
    ['name', 'Name'],
    ['code', 'Code'],
    ['agent', 'Agent'],
  ] as const;
  const BOUNDS = [
    ['from', 'From'],
    ['until', 'Until'],
  ] as const;
</script>

<div class="toolbar" role="search" aria-label="Requests">
  {#each FIELDS as [key, label] (key)}
    <input
      type="search"
      class={key}
      aria-label={label}
      placeholder={label}
      title="Commas part alternatives, and * stands for anything"
      spellcheck="false"
      value={filter[key] ?? ''}
      onchange={({ currentTarget }) => onchange({ [key]: currentTarget.value.trim() || undefined })}
      oninput={({ currentTarget }) => currentTarget.value === '' && onchange({ [key]: undefined })}
    />
  {/each}
  {#each BOUNDS as [key, label] (key)}
    {const time = $derived(filter[key])}
    {#if time === undefined}
      <GoTo {label} near={() => end} ontime={(typed) => onchange({ [key]: typed })} />
    {:else}
      <button class="button" title="Remove this limit" onclick={() => onchange({ [key]: undefined })}>
        {label}
        {briefTime(time)}
        <X size={13} />
      </button>
    {/if}
  {/each}
</div>

<style>
  input {
    flex: 1 1 96px;
    width: 0;
  }
  .user {
    flex: 3 1 150px;
  }
  .verb,
  .code {
    flex: 0 1 84px;
  }
</style>
