<script lang="ts">
  import {
    CHANGE_GROUPS,
    type ConfigChange,
    type ConfigDiff,
    type EntryLabel,
  } from '../../analyzer/machine-config/diff.ts';
  import { GROUP_TITLES, titleOfEntry } from '../../analyzer/machine-config/wording.ts';
  import { counted } from '../../analyzer/text/words.ts';
  import Badge from '../ui/Badge.svelte';

  const { diff, selected, onselect }: { diff: ConfigDiff; selected?: string; onselect: (key: string) => void } =
    $props();

  const MARKS = {
    added: { letter: 'A', health: 'ok' },
    removed: { letter: 'D', health: 'bad' },
    modified: { letter: 'M', health: 'warn' },
  } as const;

  let filter = $state('');
  const groups: { title: string; entries: (ConfigChange | EntryLabel)[]; open: boolean }[] = $derived(
    [
      ...CHANGE_GROUPS.map((group) => ({
        title: GROUP_TITLES[group],
        entries: diff.changes.filter((change) => change.group === group),
        open: true,
      })),
      { title: 'Only the encoding differs', entries: diff.reencoded, open: true },
      { title: 'Not available', entries: diff.unavailable, open: false },
      { title: 'Unchanged', entries: diff.unchanged, open: diff.changes.length === 0 },
    ].map((group) => ({
      ...group,
      entries: group.entries.filter((entry) =>
        `${titleOfEntry(entry)} ${entry.name}`.toLowerCase().includes(filter.trim().toLowerCase()),
      ),
    })),
  );
</script>

<div class="column">
  <div class="filter">
    <input
      type="search"
      aria-label="Filter changes"
      placeholder="Filter {counted(diff.changes.length, 'change')}"
      bind:value={filter}
    />
  </div>
  <div class="grow scroll">
    {#each groups.filter(({ entries }) => entries.length > 0) as { title, entries, open } (title)}
      <details open={open || filter !== ''}>
        <summary class="label">{title} · {entries.length}</summary>
        <ul aria-label={title}>
          {#each entries as entry (entry.key)}
            {const change = $derived('change' in entry ? entry : null)}
            <li>
              <button aria-current={entry.key === selected} title={entry.name} onclick={() => onselect(entry.key)}>
                <span
                  class="toned"
                  data-health={change ? MARKS[change.change].health : 'unknown'}
                  title={change?.change}
                >
                  {change ? MARKS[change.change].letter : ''}
                </span>
                <!-- Long paths lose their start, since the file's name matters most. -->
                <span class={['clip name', { mono: change?.group !== 'os' }]}><bdi>{titleOfEntry(entry)}</bdi></span>
                {#if change && change.group !== 'digests' && change.action !== 'none'}
                  <Badge health={change.action === 'unreconcilable' ? 'bad' : 'warn'} text={change.action} />
                {/if}
                {#if change?.source && change.group !== 'digests'}<span class="dim clip source">
                    from {change.source}
                  </span>{/if}
              </button>
            </li>
          {/each}
        </ul>
      </details>
    {/each}
  </div>
</div>

<style>
  .filter {
    padding: 10px 14px 2px;
  }
  input {
    width: 100%;
  }
  summary {
    padding: 14px 14px 5px;
    cursor: pointer;
  }
  button {
    display: grid;
    grid-template-columns: 18px minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 2px;
    width: 100%;
    padding: 5px 14px;
  }
  button:hover {
    background: var(--raise);
  }
  button[aria-current='true'] {
    background: var(--accent-bg);
  }
  .name {
    direction: rtl;
    text-align: left;
  }
  .source {
    grid-area: 2 / 2 / auto / -1;
    font-size: 12px;
  }
</style>
