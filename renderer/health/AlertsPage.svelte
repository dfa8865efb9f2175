<script lang="ts">
  import type { AlertRow } from '#analyzer/health/alerts.ts';
  import { describeRef, refKey } from '#analyzer/manifests/refs.ts';
  import { HEALTH_ORDER } from '#analyzer/objects/conditions.ts';
  import { COLLECT } from '#analyzer/snapshot/collect-commands.ts';
  import { formatDuration } from '#analyzer/text/time.ts';
  import { counted } from '#analyzer/text/words.ts';
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Command from '../ui/Command.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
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

  const snapshot = getSnapshot();
  const report = load(() => api.alertHealth(snapshot.report.id));
  const columns: Column<AlertRow>[] = [
    { title: 'Alert', width: 190, grow: 3.4, text: ({ alert }) => alert },
    {
      title: 'State',
      width: 84,
      text: ({ state }) => state,
      sortBy: ({ health }) => HEALTH_ORDER[health],
      cell: stateCell,
    },
    { title: 'Severity', width: 84, text: ({ severity }) => severity },
    {
      title: 'For',
      width: 94,
      dropOrder: 40,
      text: ({ since }) => snapshot.age(since),
      sortBy: ({ since }) => -(since ?? 0),
    },
    { title: 'Namespace', width: 160, grow: 2.6, dropOrder: 20, text: ({ labels }) => labels.namespace ?? '' },
    {
      title: 'Description',
      width: 220,
      grow: 5,
      dropOrder: 10,
      text: ({ description, summary }) => description || summary,
    },
  ];
</script>

{#snippet stateCell({ health, state }: AlertRow)}<Badge {health} text={state} />{/snippet}

<Loaded from={report} what="the alerts">
  {#snippet children({ isCollected, failure, alerts, ruleCount, brokenRules })}
    {#if !isCollected}
      <NotCollected what="list of alerts" command={COLLECT.mustGather}>
        {#if failure}
          <p>The collector wrote this instead, in <FileLink source={failure.source} />:</p>
          <code class="wrap">{failure.text}</code>
        {/if}
      </NotCollected>
    {:else}
      <HealthTable {route} noun="alert" rows={alerts} {columns} titleOf={({ alert }) => alert}>
        {#snippet summary()}
          <strong>{tally(alerts) || 'No alert was active'} at collection.</strong>
          <span class="dim">
            {ruleCount === null
              ? 'Alerts that had ended are not recorded.'
              : `Prometheus had ${counted(ruleCount, 'alerting rule')}. It knows nothing of silences, or of alerts that had ended.`}
          </span>
          {#if brokenRules[0]}
            <p class="toned" data-health="warn">
              {counted(brokenRules.length, 'rule')} could not be evaluated, such as {brokenRules[0].name}: {brokenRules[0]
                .error}
            </p>
          {/if}
        {/snippet}
        {#snippet empty()}
          <Notice title="The list of alerts is empty">
            <p>Watchdog always fires on a working monitoring stack, so check that before trusting the silence.</p>
          </Notice>
        {/snippet}
        {#snippet detail(row)}
          <p><Badge health={row.health} text={row.state} /> <strong>{row.summary}</strong></p>
          <p class="wrap description">{row.description}</p>
          <dl class="facts">
            <dt>Active since</dt>
            <dd><When time={row.since} /></dd>
            {#if row.wait}
              <dt>Fires after</dt>
              <dd>{formatDuration(row.wait)}</dd>
            {/if}
            {#each row.objects as ref (refKey(ref))}
              <dt>{ref.kind}</dt>
              <dd><ObjectLink {ref} text={describeRef(ref).slice(ref.kind.length + 1)} /></dd>
            {/each}
            <dt>Source</dt>
            <dd><FileLink source={row.source} line={row.line} /></dd>
          </dl>
          <Section title="Labels">
            <dl class="facts mono">
              {#each Object.entries({ severity: row.severity, ...row.labels }) as [label, value] (label)}
                <dt>{label}</dt>
                <dd>{value}</dd>
              {/each}
            </dl>
          </Section>
          {#if row.query}<Section title="Expression"><Command command={row.query} /></Section>{/if}
          {#if row.runbook}<Section title="Runbook"><Command command={row.runbook} /></Section>{/if}
        {/snippet}
      </HealthTable>
    {/if}
  {/snippet}
</Loaded>

<style>
  .description {
    margin: 6px 0 14px;
  }
</style>
