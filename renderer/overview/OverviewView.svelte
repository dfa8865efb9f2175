<script lang="ts">
  import { isAlarm, rootsOf } from '../../analyzer/diagnosis/finding.ts';
  import { describeQuiet } from '../../analyzer/diagnosis/wording.ts';
  import { clusterFacts } from '../../analyzer/summary/cluster-facts.ts';
  import { counted } from '../../analyzer/text/words.ts';
  import { getCasework } from '../casework/casework.svelte.ts';
  import CauseElsewhere from '../casework/CauseElsewhere.svelte';
  import SeenBefore from '../casework/SeenBefore.svelte';
  import VerdictList from '../casework/VerdictList.svelte';
  import FindingDetail from '../findings/FindingDetail.svelte';
  import FindingRows from '../findings/FindingRows.svelte';
  import { getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Section from '../ui/Section.svelte';
  import Cautions from './Cautions.svelte';
  import Holdings from './Holdings.svelte';
  import OperatorGrid from './OperatorGrid.svelte';
  import PoolList from './PoolList.svelte';
  import TraceLinks from './TraceLinks.svelte';
  import VersionPanel from './VersionPanel.svelte';
  import WholeTicket from './WholeTicket.svelte';

  const { report } = getSnapshot();
  const casework = getCasework();
  const [top, ...others] = $derived(rootsOf(casework.findings));
  const notes = $derived(casework.findings.filter((finding) => !isAlarm(finding) && finding.status !== 'history'));
  const dismissedWarnings = $derived(casework.dismissed.filter(isAlarm).length);
  const remembered = $derived(casework.rememberedCauses);
  const cause = $derived(
    casework.leadingId === top?.id && top
      ? top
      : remembered[0] && { ...remembered[0].finding, id: remembered[0].findingId },
  );
  const quiet = describeQuiet(report);
</script>

<div class="overview">
  <div class="answer">
    <Cautions />
    {#if report.importedWith.length > 0 && report.pastes.length > 0}<WholeTicket />{/if}
    <Loaded from={casework} what="the diagnosis">
      {#each casework.followedCauses.filter(({ isInForce }) => !isInForce) as cause (cause.finding.id)}
        <CauseElsewhere {cause} />
      {/each}
      {#if remembered.length > 0}
        <div class="remembered"><Section title="Confirmed cause"><VerdictList verdicts={remembered} /></Section></div>
      {/if}
      {#if top}
        {#key top.id}<FindingDetail finding={top} brief />{/key}
      {:else if dismissedWarnings > 0}
        <Badge health="unknown" text="No warnings left" />
        <h1>Every warning was dismissed</h1>
        <p class="dim">The diagnosis gave {counted(dismissedWarnings, 'warning')}, and has no other cause to offer.</p>
      {:else if remembered.length === 0}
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
      {#if casework.dismissed.length > 0}
        <Section title="Dismissed">
          <VerdictList verdicts={casework.dismissed.flatMap(({ verdict }) => verdict ?? [])} />
        </Section>
      {/if}
    </Loaded>
  </div>
  <aside aria-label="State of the cluster">
    <VersionPanel />
    <OperatorGrid />
    <PoolList />
    <TraceLinks />
    <Section title="What this snapshot holds"><Holdings /></Section>
    {#if cause && casework.value}<SeenBefore {cause} />{/if}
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
  .remembered {
    margin: -20px 0 24px;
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
