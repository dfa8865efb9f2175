<script lang="ts">
  import type { ConnectivityCheck } from '#analyzer/health/connectivity.ts';
  import { formatMilliseconds } from '#analyzer/health/etcd-delays.ts';
  import { KINDS, refTo } from '#analyzer/manifests/refs.ts';
  import { HEALTH_ORDER } from '#analyzer/objects/conditions.ts';
  import { COLLECT } from '#analyzer/snapshot/collect-commands.ts';
  import { formatDuration, latest, MINUTE } from '#analyzer/text/time.ts';
  import { counted } from '#analyzer/text/words.ts';
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';
  import Section from '../ui/Section.svelte';
  import type { Column } from '../ui/table.ts';
  import FileLink from './FileLink.svelte';
  import HealthTable from './HealthTable.svelte';
  import NotCollected from './NotCollected.svelte';
  import type { HealthRoute } from './route.ts';
  import { tally } from './tally.ts';
  import When from './When.svelte';

  const { route }: { route: HealthRoute } = $props();

  /** Probes run every minute, and a gather takes some more. */
  const STALE = 30 * MINUTE;

  const snapshot = getSnapshot();
  const { id, cluster } = snapshot.report;
  const checks = load(() => api.connectivityHealth(id));
  const titleOf = ({ target }: ConnectivityCheck): string => snapshot.withShortNames(target);
  const columns: Column<ConnectivityCheck>[] = [
    { title: 'Target', width: 220, grow: 5, text: titleOf },
    {
      title: 'State',
      width: 110,
      text: ({ state }) => state,
      sortBy: ({ health }) => HEALTH_ORDER[health],
      cell: stateCell,
    },
    { title: 'From', width: 130, grow: 2, dropOrder: 50, text: ({ from }) => snapshot.withShortNames(from) },
    { title: 'Endpoint', width: 160, grow: 3, dropOrder: 10, text: ({ endpoint }) => endpoint },
    {
      title: 'Outages',
      width: 84,
      dropOrder: 40,
      text: ({ outages }) => `${outages.length || ''}`,
      sortBy: ({ outages }) => -outages.length,
    },
    {
      title: 'Latency',
      width: 84,
      dropOrder: 30,
      text: ({ latency }) => (latency === null ? '' : formatMilliseconds(latency)),
      sortBy: ({ latency }) => -(latency ?? 0),
    },
    {
      title: 'Last probe',
      width: 104,
      dropOrder: 20,
      text: ({ lastProbe }) => snapshot.age(lastProbe),
      sortBy: ({ lastProbe }) => -(lastProbe ?? 0),
    },
  ];
</script>

{#snippet stateCell({ health, state }: ConnectivityCheck)}<Badge {health} text={state} />{/snippet}

<Loaded from={checks} what="the connectivity checks">
  {#snippet children(rows)}
    {#if rows.length === 0}
      <NotCollected what="network connectivity checks" command={COLLECT.connectivityChecks} />
    {:else}
      <HealthTable {route} noun="check" {rows} {columns} {titleOf}>
        {#snippet summary()}
          {const lastProbe = $derived(latest(rows.map((row) => row.lastProbe)))}
          {#if rows[0]?.ref}
            <strong>{counted(rows.length, 'check')}: {tally(rows)}.</strong>
            <span class="dim">Each is a TCP connection from one pod. Reboots and upgrades cause short outages.</span>
            {#if lastProbe !== null && cluster.collected && cluster.collected.at - lastProbe > STALE}
              <p class="toned" data-health="warn">
                The last probe was {snapshot.age(lastProbe)} before collection, so these states are out of date.
              </p>
            {/if}
          {:else}
            <strong>Probes of {counted(rows.length, 'target')} have failed at some time.</strong>
            <span class="dim">An Insights archive does not say whether they still do.</span>
          {/if}
        {/snippet}
        {#snippet detail(row)}
          <dl class="facts">
            <dt>State</dt>
            <dd><Badge health={row.health} text={row.state} /></dd>
            {#if row.from}
              <dt>From</dt>
              <dd>
                {#if cluster.nodes.some(({ name }) => name === row.from)}<ObjectLink
                    ref={refTo(KINDS.node, row.from)}
                  />{:else}{row.from}{/if}
              </dd>
            {/if}
            <dt>To</dt>
            <dd>{row.endpoint || titleOf(row)}</dd>
            <dt>{row.ref ? 'Last probe' : 'Last failure'}</dt>
            <dd><When time={row.lastProbe} /></dd>
            <dt>Source</dt>
            <dd>
              {#if row.ref}<ObjectLink ref={row.ref} text={row.ref.kind} />{:else}<FileLink source={row.source} />{/if}
            </dd>
          </dl>
          {#if row.outages.length > 0}
            <Section title="Outages">
              <ul class="card">
                {#each row.outages as { start, end, message }, position (position)}
                  <li>
                    <When time={start} /> ·
                    {#if end === null}<strong>had not ended</strong>{:else if start !== null}lasted {formatDuration(
                        end - start,
                      )}{/if}
                    <p class="wrap mono">{message}</p>
                  </li>
                {/each}
              </ul>
            </Section>
          {/if}
          {#if row.failures.length > 0}
            <Section title="Last failures">
              <ul class="card">
                {#each row.failures as { time, reason, message }, position (position)}
                  <li>
                    <When {time} /> · {reason}
                    <p class="wrap mono">{message}</p>
                  </li>
                {/each}
              </ul>
            </Section>
          {/if}
        {/snippet}
      </HealthTable>
    {/if}
  {/snippet}
</Loaded>
