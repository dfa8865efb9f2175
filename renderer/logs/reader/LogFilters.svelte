<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onDestroy } from 'svelte';
  import type { Level } from '#analyzer/logs/line.ts';
  import type { LogFilter } from '#analyzer/logs/query.ts';
  import { getSnapshot } from '../../state/context.ts';
  import { briefTime } from '../log-clock.ts';

  interface Props {
    filter: LogFilter;
    hosts: string[];
  }

  let { filter = $bindable(), hosts }: Props = $props();

  const TYPING_PAUSE = 250;

  const snapshot = getSnapshot();
  let typing: ReturnType<typeof setTimeout> | undefined;
  let typed: LogFilter = {};

  const include = $derived(filter.include ?? '');
  const exclude = $derived(filter.exclude ?? '');
  const hostChoices = $derived(filter.host && !hosts.includes(filter.host) ? [filter.host, ...hosts] : hosts);

  function change(changes: LogFilter): void {
    clearTimeout(typing);
    filter = { ...filter, ...typed, ...changes };
    typed = {};
  }

  function type(changes: LogFilter): void {
    clearTimeout(typing);
    typed = { ...typed, ...changes };
    typing = setTimeout(() => change({}), TYPING_PAUSE);
  }

  onDestroy(() => clearTimeout(typing));
</script>

{#snippet chip(text: string, undoing: string, changes: LogFilter)}
  <button class="button chip" title="{undoing}: {text}" aria-label={undoing} onclick={() => change(changes)}>
    <span class="clip">{text}</span>
    <X size={13} />
  </button>
{/snippet}

<input
  type="search"
  aria-label="Only lines with"
  placeholder="Only lines with…"
  spellcheck="false"
  value={include}
  oninput={({ currentTarget }) => type({ include: currentTarget.value })}
/>
<input
  type="search"
  aria-label="Hide lines with"
  placeholder="Hide lines with…"
  spellcheck="false"
  value={exclude}
  oninput={({ currentTarget }) => type({ exclude: currentTarget.value })}
/>
<button
  class="button mono"
  aria-label="Regular expressions"
  title="Read both as regular expressions"
  aria-pressed={filter.regex ?? false}
  onclick={() => change({ regex: !filter.regex })}
>
  .*
</button>
<select
  aria-label="Level"
  value={filter.level ?? ''}
  onchange={({ currentTarget }) => change({ level: (currentTarget.value || undefined) as Level | undefined })}
>
  <option value="">All levels</option>
  <option value="warning">Warnings up</option>
  <option value="error">Errors</option>
</select>
{#if hostChoices.length > 1 || filter.host}
  <select
    aria-label="Host"
    value={filter.host ?? ''}
    onchange={({ currentTarget }) => change({ host: currentTarget.value })}
  >
    <option value="">All hosts</option>
    {#each hostChoices as host (host)}<option value={host}>{snapshot.withShortNames(host)}</option>{/each}
  </select>
{/if}
<button
  class="button"
  aria-pressed={filter.hideNoise ?? false}
  onclick={() => change({ hideNoise: !filter.hideNoise })}
>
  Hide noise
</button>
<button
  class="button"
  title="Show only the first line of a diff or another long record, unless it is a warning or an error"
  aria-pressed={filter.fold ?? false}
  onclick={() => change({ fold: !filter.fold })}
>
  Fold
</button>
{#if filter.from !== undefined || filter.until !== undefined}
  {@render chip(`${briefTime(filter.from ?? null)} – ${briefTime(filter.until ?? null)}`, 'Zoom out', {
    from: undefined,
    until: undefined,
  })}
{/if}
{#if filter.pattern}{@render chip(filter.pattern.template, 'Show all patterns', { pattern: undefined })}{/if}

<style>
  input {
    flex: 1 1 120px;
    min-width: 0;
  }
  select {
    max-width: 150px;
  }
  .chip {
    max-width: 300px;
    border-color: var(--accent);
    background: var(--accent-bg);
    color: var(--accent);
  }
  .chip :global(svg) {
    flex: none;
  }
</style>
