<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isConclusion } from '#analyzer/casework/conclusion.ts';
  import { symptomsOf, unfolded, type Finding } from '#analyzer/diagnosis/finding.ts';
  import { firstSeen } from '#analyzer/diagnosis/wording.ts';
  import { configHash } from '#analyzer/objects/configs.ts';
  import { stagesOf } from '#analyzer/summary/picture/stages.ts';
  import { getCasework } from '../casework/casework.svelte.ts';
  import CauseButton from '../casework/CauseButton.svelte';
  import ConclusionActions from '../casework/ConclusionActions.svelte';
  import FateNote from '../casework/FateNote.svelte';
  import PinButton from '../casework/PinButton.svelte';
  import SeenBefore from '../casework/SeenBefore.svelte';
  import VerdictButtons from '../casework/VerdictButtons.svelte';
  import VerdictNote from '../casework/VerdictNote.svelte';
  import { getPane, getSnapshot } from '../state/context.ts';
  import SaveScript from '../summary/SaveScript.svelte';
  import AroundFinding from '../timeline/AroundFinding.svelte';
  import Command from '../ui/Command.svelte';
  import CopyButton from '../ui/CopyButton.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';
  import Section from '../ui/Section.svelte';
  import Chain from './Chain.svelte';
  import EvidenceList from './EvidenceList.svelte';
  import FindingRows from './FindingRows.svelte';
  import LinkedTitle from './LinkedTitle.svelte';
  import Remedies from './Remedies.svelte';
  import RoleBadge from './RoleBadge.svelte';

  interface Props {
    finding: Finding;
    /** Shows only the strongest evidence at first, and leaves out the background. */
    brief?: boolean;
    /** The failures that it does not explain, which are to be seen before any advice. */
    rivals?: Snippet;
  }

  const { finding: diagnosed, brief = false, rivals }: Props = $props();

  const { report } = getSnapshot();
  const pane = getPane();
  const casework = getCasework();
  const finding = $derived(casework.judged(diagnosed));
  const isDismissed = $derived(finding.verdict?.verdict === 'dismissed');
  const followed = $derived(casework.followedCauses.find((each) => each.isInForce && each.finding.id === finding.id));
  const isDiagnosed = $derived(unfolded(report.findings).some(({ id }) => id === finding.id));
  const symptoms = $derived(symptomsOf(finding, casework.findings));
  const cause = $derived(casework.findings.find(({ id }) => id === finding.explainedBy));
  const standing = $derived([finding.severity, firstSeen(finding, report)].filter(Boolean).join(' · '));
  const request = $derived(
    finding.collect.map(({ text, command }) => `- ${text}${command ? `:\n  ${command}` : ''}`).join('\n'),
  );
  const stages = $derived(stagesOf(finding, casework.findings));
</script>

<article aria-label="Finding">
  <div class="row top">
    <p class="standing dim grow"><RoleBadge {finding} /> {standing}</p>
    <div class="row actions">
      {#if isConclusion(finding)}
        <ConclusionActions />
      {:else if isDiagnosed}
        <CauseButton target={{ kind: 'finding', findingId: finding.id }} />
        <VerdictButtons {finding} />
        <PinButton target={{ kind: 'finding', findingId: finding.id }} />
      {/if}
    </div>
  </div>
  <h1><LinkedTitle {finding} /></h1>
  <VerdictNote {finding} />
  {#if followed}<FateNote cause={followed} />{/if}
  <p class="dim prose wrap">{finding.meaning}</p>
  {#if isDiagnosed}
    <p class="dim prose"><strong>Confidence is {finding.confidence.level}:</strong> {finding.confidence.reason}.</p>
  {/if}
  {#if finding.harmless && !brief}<p class="dim prose"><strong>When it is harmless:</strong> {finding.harmless}</p>{/if}

  {#if cause}
    <Section title="Explained by">
      <FindingRows rows={[{ finding: cause }]} />
      <p class="dim prose">{finding.linkReason}</p>
    </Section>
  {/if}

  {#if stages.length > 0}<Chain {finding} {stages} />
  {:else}
    <Section title="Evidence">
      <EvidenceList evidence={finding.evidence} first={brief && !isConclusion(finding) ? 2 : 3} />
      {#if finding.evidence.length === 0}<p class="dim">None is given yet.</p>{/if}
    </Section>
  {/if}

  {@render rivals?.()}

  {#if finding.folded.length > 0}
    <Section title="What it stands for">
      <FindingRows rows={finding.folded.map((each) => ({ finding: each }))} />
    </Section>
  {/if}

  {#if finding.configStep}
    {const pair = $derived(finding.configStep)}
    <Section title="Pending config change">
      <div class="card">
        <p class="row">
          <code class="grow">{configHash(pair.from)} → {configHash(pair.to)}</code>
          <button class="link" onclick={(event) => pane.follow({ view: 'config-diff', pair }, event)}>
            Diff current → desired
          </button>
        </p>
      </div>
    </Section>
  {/if}

  {#if finding.remedies.length > 0}<Section
      title={isDismissed ? 'What to do, had it not been dismissed' : 'What to do'}
    >
      <Remedies remedies={finding.remedies} />
    </Section>{/if}

  {#if finding.collect.length > 0}
    <Section title="Ask the customer for">
      {#snippet action()}<span class="row">
          {#if finding.id === casework.leadingId}<SaveScript />{/if}{#if finding.collect.length > 1}<CopyButton
              text={request}
              label="Copy request"
            />{/if}
        </span>{/snippet}
      <ul class="card">
        {#each finding.collect as { text, command } (text)}
          <li>
            <p>{text}</p>
            {#if command}<Command {command} />{/if}
          </li>
        {/each}
      </ul>
    </Section>
  {/if}

  {#if symptoms.length > 0}<Section title="What follows from it"><FindingRows rows={symptoms} /></Section>{/if}

  {#if isDiagnosed}<AroundFinding findingId={finding.id} />{/if}

  {#if !brief && finding.role === 'cause'}<SeenBefore cause={finding} />{/if}

  {#if !brief && finding.objects.length > 0}
    <Section title="Concerns">
      <ul class="names">
        {#each finding.objects as ref (ref)}<li><span class="dim">{ref.kind}</span> <ObjectLink {ref} /></li>{/each}
      </ul>
    </Section>
  {/if}

  {#if finding.references.length > 0}
    <Section title="References">
      <ul class="names">
        {#each finding.references as { title, url } (url)}
          <li>
            <button class="link" title="Opens {url} in your browser" onclick={() => window.desktop.openLink(url)}>
              {title}
            </button>
          </li>
        {/each}
      </ul>
    </Section>
  {/if}
</article>

<style>
  .top {
    flex-wrap: wrap;
    margin-top: -4px;
  }
  .actions {
    flex-wrap: wrap;
  }
  .standing {
    flex-basis: 260px;
  }
  .standing > :global(:first-child) {
    margin-right: 4px;
  }
  h1 {
    margin-top: 6px;
    font-size: 19px;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
  .prose {
    max-width: 900px;
    margin-top: 5px;
    overflow-wrap: anywhere;
  }
  strong {
    font-weight: 600;
  }
  .names {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 20px;
    overflow-wrap: anywhere;
  }
</style>
