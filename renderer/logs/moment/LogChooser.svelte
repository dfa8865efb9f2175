<script lang="ts">
  import { VList } from 'virtua/svelte';
  import { ownerOf, type Log } from '#analyzer/logs/catalogue.ts';
  import { byTrouble, type LogActivity } from '#analyzer/logs/moment.ts';
  import { counted, unique } from '#analyzer/text/words.ts';
  import { getSnapshot } from '../../state/context.ts';
  import type { LogJob } from '../job.svelte.ts';
  import JobStatus from '../JobStatus.svelte';
  import { hueOf } from '../lines/row-labels.ts';

  interface Props {
    logs: Map<string, Log>;
    activity: LogJob<LogActivity[]>;
    suggested?: string[];
    chosen: string[];
    onchoose: (ids: string[]) => void;
  }

  const { logs, activity, suggested, chosen, onchoose }: Props = $props();

  const snapshot = getSnapshot();
  let filter = $state('');

  const counts = $derived(new Map((activity.value ?? []).toSorted(byTrouble).map((each) => [each.id, each])));
  const positions = $derived(new Map(chosen.map((id, position) => [id, position])));
  /** The order does not follow the choice, so that a row stays under the pointer when it is ticked. */
  const matches = $derived.by(() => {
    const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
    return unique([...(suggested ?? []), ...counts.keys(), ...(words.length > 0 ? logs.keys() : chosen)])
      .flatMap((id) => logs.get(id) ?? [])
      .filter((log) => {
        const text = `${log.name} ${ownerOf(log)} ${log.namespace} ${log.node}`.toLowerCase();
        return words.every((word) => text.includes(word));
      });
  });
  const active = $derived(matches.filter(({ id }) => counts.has(id)).map(({ id }) => id));
</script>

<section class="column" aria-label="Logs to merge">
  <header>
    <input type="search" aria-label="Find a log" placeholder="Find a log, pod or node" bind:value={filter} />
    <div class="row">
      {#if activity.progress !== null || activity.error !== undefined}
        <JobStatus job={activity} doing="Reading" />
      {:else}
        <button class="link" disabled={active.length === 0} onclick={() => onchoose(unique([...chosen, ...active]))}>
          Add all {active.length}
        </button>
        <span class="grow"></span>
        <button class="link" disabled={!suggested} onclick={() => onchoose(suggested ?? [])}>Suggested</button>
        <button class="link" onclick={() => onchoose([])}>None</button>
      {/if}
    </div>
  </header>
  <div class="grow">
    <VList data={matches} getKey={({ id }) => id} itemSize={42}>
      {#snippet children(log)}
        {const own = $derived(counts.get(log.id))}
        {const position = $derived(positions.get(log.id))}
        <label title={log.id} style:--hue={hueOf(position ?? 0)}>
          <input
            type="checkbox"
            checked={position !== undefined}
            onchange={() => onchoose(position === undefined ? [...chosen, log.id] : chosen.toSpliced(position, 1))}
          />
          <span class={['clip', { chosen: position !== undefined }]}>{log.name}</span>
          <span class="count toned" data-health={own?.errors ? 'bad' : 'warn'}>
            {own?.errors ? counted(own.errors, 'error') : own?.warnings ? counted(own.warnings, 'warning') : ''}
          </span>
          <span class="clip dim owner">{snapshot.withShortNames(ownerOf(log))}</span>
          <span class="count dim">{activity.value ? counted(own?.lines ?? 0, 'line') : ''}</span>
        </label>
      {/snippet}
    </VList>
  </div>
</section>

<style>
  section {
    box-shadow:
      1px 0 var(--line),
      0 1px var(--line);
  }
  header {
    display: grid;
    gap: 4px;
    padding: 6px 10px;
    border-bottom: 1px solid var(--line);
  }
  header .row {
    min-height: 20px;
  }
  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-content: center;
    align-items: center;
    column-gap: 8px;
    height: 42px;
    padding: 0 10px;
    line-height: 17px;
    cursor: pointer;
  }
  label:hover {
    background: var(--raise);
  }
  .chosen {
    color: light-dark(oklch(0.45 0.12 var(--hue)), oklch(0.82 0.1 var(--hue)));
    font-weight: 600;
  }
  .owner {
    grid-column: 2;
  }
  .owner,
  .count {
    font-size: 11px;
  }
  .count {
    text-align: right;
  }
</style>
