<script lang="ts">
  import { COLLECT } from '#analyzer/snapshot/collect-commands.ts';
  import { counted, listed } from '#analyzer/text/words.ts';
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Command from '../ui/Command.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Section from '../ui/Section.svelte';
  import EtcdDelays from './EtcdDelays.svelte';
  import EtcdMembers from './EtcdMembers.svelte';
  import FileLink from './FileLink.svelte';
  import NotCollected from './NotCollected.svelte';
  import When from './When.svelte';

  const ELECTIONS_LISTED = 12;

  const snapshot = getSnapshot();
  const loading = load(() => api.etcdHealth(snapshot.report.id));
</script>

<Loaded from={loading} what="etcd's state">
  {#snippet children(report)}
    {const { members, logs, elections, objectCounts, slowTotals, sources } = $derived(report)}
    {#if members.length + logs.length + slowTotals.length === 0}
      <NotCollected what="status or logs of etcd" command={COLLECT.mustGather} />
    {:else}
      <div class="column scroll page">
        <Section title="Members">
          {#snippet action()}
            {#each sources as source (source)}<FileLink {source} text={source.replace(/^.*\/|\.json$/g, '')} />{/each}
          {/snippet}
          {#if members.length > 0}
            <EtcdMembers {report} />
          {:else}
            <p>The members, leader and size are not in this snapshot. The customer can collect them with:</p>
            <Command command={COLLECT.mustGather} />
          {/if}
        </Section>

        <Section title="Slowness over time">
          {#if logs.length > 0}
            <EtcdDelays {logs} />
            {const unlogged = $derived(members.filter(({ name }) => !logs.some((log) => log.name === name)))}
            {#if unlogged.length > 0}
              <p class="note">
                The snapshot has no log known to be from {listed(
                  unlogged.map(({ name }) => snapshot.withShortNames(name)),
                  'or',
                )}.
              </p>
            {/if}
          {:else}
            <p>No log of etcd is in this snapshot. The customer can collect them with:</p>
            <Command command={COLLECT.etcdLogs} />
          {/if}
          {#each slowTotals as { member, count }, position (position)}
            <p>{snapshot.withShortNames(member)} had counted {counted(count, 'slow request')} since it started.</p>
          {/each}
        </Section>

        {#if logs.length > 0}
          <Section title="Leaders in the logs">
            {#if elections.length === 0}
              <p class="dim">The logs record no election.</p>
            {:else}
              <ul class="card">
                {#each elections.slice(0, ELECTIONS_LISTED) as { term, leaderId, time, source, line } (term)}
                  {const leader = $derived(members.find(({ id }) => id === leaderId)?.name ?? `member ${leaderId}`)}
                  <li class="row election">
                    <FileLink {source} {line} text="Term {term}" isLog />
                    <span class="grow">{snapshot.withShortNames(leader)}</span>
                    <span><span class="dim">first logged</span> <When {time} /></span>
                  </li>
                {/each}
                {#if elections.length > ELECTIONS_LISTED}
                  <li class="dim">and {counted(elections.length - ELECTIONS_LISTED, 'earlier term')}</li>
                {/if}
              </ul>
              <p class="dim note">The leader also changes whenever it restarts, as in every upgrade and rollout.</p>
            {/if}
          </Section>
        {/if}

        {#if objectCounts.length > 0}
          <Section title="Most numerous objects">
            <ul class="counts">
              {#each objectCounts as { name, count, size } (name)}
                <li><strong>{count.toLocaleString('en-US')}</strong> {name}{size && ` (${size})`}</li>
              {/each}
            </ul>
          </Section>
        {/if}
      </div>
    {/if}
  {/snippet}
</Loaded>

<style>
  .page {
    display: block;
    padding: 0 20px 24px;
  }
  .page :global(header),
  .election {
    flex-wrap: wrap;
  }
  .note {
    margin-top: 6px;
  }
  .counts {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 22px;
  }
</style>
