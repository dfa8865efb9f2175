<script lang="ts">
  import { isAlarm, rootsOf } from '../../analyzer/diagnosis/finding.ts';
  import { describeQuiet } from '../../analyzer/diagnosis/wording.ts';
  import { clusterFacts } from '../../analyzer/summary/cluster-facts.ts';
  import FindingDetail from '../findings/FindingDetail.svelte';
  import FindingRows from '../findings/FindingRows.svelte';
  import { getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import Section from '../ui/Section.svelte';
  import Cautions from './Cautions.svelte';
  import Holdings from './Holdings.svelte';
  import OperatorGrid from './OperatorGrid.svelte';
  import PoolList from './PoolList.svelte';
  import VersionPanel from './VersionPanel.svelte';

  const { report } = getSnapshot();
  const [top, ...others] = rootsOf(report.findings);
  const notes = report.findings.filter((finding) => !isAlarm(finding) && finding.status !== 'history');
  const quiet = describeQuiet(report);
</script>

<div class="overview">
  <div class="answer">
    <Cautions />
    {#if top}
      <FindingDetail finding={top} brief />
    {:else}
      <Badge health={quiet.complete ? 'ok' : 'unknown'} text="No warnings" />
      <h1>{quiet.headline}</h1>
      <p class="dim">{quiet.detail}</p>
      <Section title="Cluster">
        <dl class="facts">
          {#each clusterFacts(report.cluster) as [label, value] (label)}
            <dt>{label}</dt>
            <dd>{value}</dd>
          {/each}
        </dl>
      </Section>
    {/if}
    {#if others.length > 0}<Section title="Not explained by it">
        <FindingRows rows={others.map((finding) => ({ finding }))} />
      </Section>{/if}
    {#if notes.length > 0}<Section title="Also worth knowing">
        <FindingRows rows={notes.map((finding) => ({ finding }))} />
      </Section>{/if}
  </div>
  <aside aria-label="State of the cluster">
    <VersionPanel />
    <OperatorGrid />
    <PoolList />
    <Section title="What this snapshot holds"><Holdings /></Section>
  </aside>
</div>

<style>
  .overview {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 372px;
    height: 100%;
  }
  .answer {
    overflow: auto;
    padding: 22px 26px;
  }
  .answer > :global(*) {
    max-width: 1100px;
  }
  aside {
    overflow: auto;
    padding: 2px 20px 20px;
    border-left: 1px solid var(--line);
    background: var(--raise);
  }
  h1 {
    margin: 10px 0 5px;
    font-size: 19px;
  }
  @container (width < 900px) {
    .overview {
      display: block;
      overflow: auto;
    }
    aside {
      border-top: 1px solid var(--line);
      border-left: 0;
    }
  }
</style>
