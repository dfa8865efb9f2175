<script lang="ts">
  import { describeOtherClusters } from '#analyzer/diagnosis/report.ts';
  import { LAYOUT_NAMES } from '#analyzer/snapshot/layout.ts';
  import { clusterFacts } from '#analyzer/summary/cluster-facts.ts';
  import { counted } from '#analyzer/text/words.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import Section from '../ui/Section.svelte';
  import SectionTabs from '../ui/SectionTabs.svelte';
  import CollectionTime from './CollectionTime.svelte';
  import Inventory from './Inventory.svelte';

  const COMPLETION_BADGES = {
    finished: { health: 'ok', text: 'Finished' },
    incomplete: { health: 'warn', text: 'Incomplete' },
    unknown: { health: 'unknown', text: 'Not known' },
  } as const;

  const { report } = getSnapshot();
  const pane = getPane();
  let limit = $state(200);
</script>

<div class="column">
  <div class="toolbar"><SectionTabs view="contents" /></div>
  <div class="grow scroll page">
    <h1 class="wrap">{report.label}</h1>
    <p class="dim">{LAYOUT_NAMES[report.layout]} · {counted(report.fileCount, 'file')}</p>
    <Section title="Cluster">
      <dl class="facts">
        {#each clusterFacts(report.cluster) as [label, value] (label)}
          <dt>{label}</dt>
          <dd>
            {#if label === 'Collected'}<CollectionTime />{:else}{value}{/if}
          </dd>
        {/each}
        {#if report.completion}
          <dt>Collection</dt>
          <dd><Badge {...COMPLETION_BADGES[report.completion.state]} /> {report.completion.reason}</dd>
        {/if}
        {#if report.obfuscated}
          <dt>Names</dt>
          <dd>must-gather-clean has replaced names and addresses, so commands need the real ones.</dd>
        {/if}
        {#if report.otherClusters.length > 0}
          <dt>Other snapshots</dt>
          <dd class="toned" data-health="warn">{describeOtherClusters(report)}</dd>
        {/if}
      </dl>
    </Section>
    <Section title="What it holds"><Inventory /></Section>
    <Section title="Problems">
      {#if report.problems.length === 0}
        <p class="dim">Everything could be read.</p>
      {:else}
        <ul class="card">
          {#each report.problems.slice(0, limit) as { source, message, line }, position (position)}
            <li class="row">
              <div class="grow">
                <code class="wrap">{source}</code>
                <p class="wrap dim">{message}</p>
              </div>
              {#if line}
                <button
                  class="link"
                  aria-label="Open {source}"
                  onclick={() =>
                    pane.showBeside({
                      view: 'source',
                      source,
                      evidence: { source, line, object: null, field: null, text: '', highlight: null, count: 1 },
                    })}
                >
                  Open
                </button>
              {/if}
            </li>
          {/each}
          {#if report.problems.length > limit}
            <li><button class="link" onclick={() => (limit += 1000)}>Show more of {report.problems.length}</button></li>
          {/if}
        </ul>
      {/if}
    </Section>
  </div>
</div>

<style>
  .page {
    padding: 22px 26px;
  }
  .page > :global(*) {
    max-width: 900px;
  }
  h1 {
    font-size: 19px;
  }
</style>
