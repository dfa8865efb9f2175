<script lang="ts">
  import { isAlarm, rootsOf, unfolded } from '#analyzer/diagnosis/finding.ts';
  import { describeQuiet } from '#analyzer/diagnosis/wording.ts';
  import { counted } from '#analyzer/text/words.ts';
  import { getCasework } from '../casework/casework.svelte.ts';
  import CauseElsewhere from '../casework/CauseElsewhere.svelte';
  import SeenBefore from '../casework/SeenBefore.svelte';
  import VerdictList from '../casework/VerdictList.svelte';
  import FindingDetail from '../findings/FindingDetail.svelte';
  import FindingRows from '../findings/FindingRows.svelte';
  import { getPane, getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Section from '../ui/Section.svelte';
  import Cautions from './Cautions.svelte';
  import Coverage from './Coverage.svelte';
  import OtherFindings from './OtherFindings.svelte';
  import ProfileGlance from './ProfileGlance.svelte';
  import TraceLinks from './TraceLinks.svelte';
  import VersionPanel from './VersionPanel.svelte';
  import WholeTicket from './WholeTicket.svelte';

  /** `open` is the finding to show in full, in place of the answer. */
  const { open }: { open?: string } = $props();

  const { report } = getSnapshot();
  const pane = getPane();
  const casework = getCasework();
  const [top, ...others] = $derived(rootsOf(casework.findings));
  const dismissedWarnings = $derived(casework.dismissed.filter(isAlarm).length);
  const remembered = $derived(casework.rememberedCauses);
  const cause = $derived(
    casework.leadingId === top?.id && top
      ? top
      : remembered[0] && { ...remembered[0].finding, id: remembered[0].findingId },
  );
  const quiet = describeQuiet(report);
  const opened = $derived(unfolded([...casework.findings, ...casework.dismissed]).find(({ id }) => id === open));
  let rivalsShown = $state(3);
</script>

{#snippet rivals()}
  {#if others.length > 0}
    <Section title="Not explained by it">
      {#snippet action()}
        {#if others.length > rivalsShown}
          <button class="link" onclick={() => (rivalsShown = Infinity)}>Show all {others.length}</button>
        {/if}
      {/snippet}
      <FindingRows rows={others.slice(0, rivalsShown).map((finding) => ({ finding }))} />
    </Section>
  {/if}
{/snippet}

<div class="overview">
  {#key open}<div class="answer">
      {#if open === undefined}
        <Cautions />
        {#if report.importedWith.length > 0 && report.pastes.length > 0}<WholeTicket />{/if}
      {/if}
      <Loaded from={casework} what="the diagnosis">
        {#if opened}
          <button class="link up" onclick={() => pane.show({ view: 'overview' })}>← All findings</button>
          <FindingDetail finding={opened} />
        {:else}
          {#each casework.followedCauses.filter(({ isInForce }) => !isInForce) as cause (cause.finding.id)}
            <CauseElsewhere {cause} />
          {/each}
          {#if remembered.length > 0}
            <div class="remembered">
              <Section title="Confirmed cause"><VerdictList verdicts={remembered} /></Section>
            </div>
          {/if}
          {#if top}
            {#key top.id}<FindingDetail finding={top} brief {rivals} />{/key}
          {:else if dismissedWarnings > 0}
            <Badge health="unknown" text="No warnings left" />
            <h1>Every warning was dismissed</h1>
            <p class="dim">
              The diagnosis gave {counted(dismissedWarnings, 'warning')}, and has no other cause to offer.
            </p>
          {:else if remembered.length === 0}
            <Badge health={quiet.complete ? 'ok' : 'unknown'} text="No warnings" />
            <h1>{quiet.headline}</h1>
            <p class="dim">{quiet.detail}</p>
          {/if}
          <OtherFindings />
        {/if}
      </Loaded>
    </div>{/key}
  <aside aria-label="State of the cluster">
    <VersionPanel />
    <Coverage />
    <ProfileGlance />
    <TraceLinks />
    {#if cause && casework.value && !opened}<SeenBefore {cause} />{/if}
  </aside>
</div>

<style>
  .overview {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 296px;
    height: 100%;
  }
  .answer {
    overflow: auto;
    padding: 20px 22px;
  }
  .answer > :global(*) {
    max-width: 1100px;
  }
  .up {
    display: block;
    margin: -10px 0 14px;
  }
  .remembered {
    margin: -20px 0 24px;
  }
  aside {
    overflow: auto;
    padding: 2px 16px 20px;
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
