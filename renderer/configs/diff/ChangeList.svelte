<script lang="ts">
  import type { Snippet } from 'svelte';
  import {
    CHANGE_GROUPS,
    type ConfigChange,
    type ConfigDiff,
    type CostedEntry,
  } from '#analyzer/machine-config/diff.ts';
  import type { EntryLabel } from '#analyzer/machine-config/entry.ts';
  import { describeSource, GROUP_TITLES, REENCODED_TITLE, titleOfEntry } from '#analyzer/machine-config/wording.ts';
  import { counted } from '#analyzer/text/words.ts';
  import Badge from '../../ui/Badge.svelte';
  import ActionBadge from '../entry/ActionBadge.svelte';
  import EntryRow from '../entry/EntryRow.svelte';

  interface Props {
    diff: ConfigDiff;
    selected?: string;
    onselect: (key: string) => void;
    /** Stands beside the filter. */
    children: Snippet;
  }

  const { diff, selected, onselect, children }: Props = $props();

  const MARKS = {
    added: { letter: 'A', health: 'ok' },
    removed: { letter: 'D', health: 'bad' },
    modified: { letter: 'M', health: 'warn' },
  } as const;

  const MOST_UNFOLDED = 12;

  let filter = $state('');
  const groups: { title: string; entries: (ConfigChange | CostedEntry | EntryLabel)[]; open: boolean }[] = $derived(
    [
      ...CHANGE_GROUPS.map((group) => ({
        title: GROUP_TITLES[group],
        entries: diff.changes.filter((change) => change.group === group),
        // New digests are folded away, unless they are all that there is or are few enough to take in.
        open: group !== 'digests' || diff.changes[0]?.group === 'digests' || diff.changes.length <= MOST_UNFOLDED,
      })),
      { title: REENCODED_TITLE, entries: diff.reencoded, open: true },
      { title: 'Not available', entries: diff.unavailable, open: false },
      { title: 'Unchanged', entries: diff.unchanged, open: diff.changes.length + diff.reencoded.length === 0 },
    ].map((group) => ({
      ...group,
      entries: group.entries.filter((entry) =>
        `${titleOfEntry(entry)} ${entry.name}`.toLowerCase().includes(filter.trim().toLowerCase()),
      ),
    })),
  );

  function detailOf({ gist, origin }: ConfigChange): string {
    return [gist, describeSource(origin) || origin.remark?.replace(/:.*/, '')].filter(Boolean).join(' · ');
  }
</script>

<div class="column">
  <div class="row filter">
    <input
      type="search"
      aria-label="Filter changes"
      placeholder="Filter {counted(diff.changes.length + diff.reencoded.length, 'change')}"
      bind:value={filter}
    />
    {@render children()}
  </div>
  <div class="grow scroll">
    {#each groups.filter(({ entries }) => entries.length > 0) as { title, entries, open } (title)}
      <details open={open || filter !== '' || entries.some(({ key }) => key === selected)}>
        <summary class="label">{title} · {entries.length}</summary>
        <ul aria-label={title}>
          {#each entries as entry (entry.key)}
            {const change = $derived('change' in entry ? entry : null)}
            {const notable = $derived('action' in entry && change?.group !== 'digests' ? entry : null)}
            <EntryRow
              {entry}
              isSelected={entry.key === selected}
              onselect={() => onselect(entry.key)}
              detail={change && notable ? detailOf(change) : notable?.gist}
            >
              {#snippet before()}
                <span
                  class="toned mark"
                  data-health={change ? MARKS[change.change].health : 'unknown'}
                  title={change?.change}
                >
                  {change ? MARKS[change.change].letter : ''}
                </span>
              {/snippet}
              {#snippet after()}
                {#if diff.undecodable.some(({ key }) => key === entry.key)}
                  <Badge health="bad" text="undecodable" />
                {:else if notable && notable.action !== 'none'}
                  <ActionBadge action={notable.action} />
                {/if}
              {/snippet}
            </EntryRow>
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
    flex: 1;
    min-width: 0;
  }
  summary {
    padding: 14px 14px 5px;
    cursor: pointer;
  }
  .mark {
    display: block;
    width: 20px;
  }
</style>
