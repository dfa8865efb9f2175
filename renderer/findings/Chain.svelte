<script lang="ts">
  import type { Finding } from '#analyzer/diagnosis/finding.ts';
  import { linksOf } from '#analyzer/summary/picture/arrange.ts';
  import type { Stage } from '#analyzer/summary/picture/stages.ts';
  import { getSnapshot } from '../state/context.ts';
  import Diagram from '../ui/Diagram.svelte';
  import Section from '../ui/Section.svelte';
  import { chainForm } from './chain-form.svelte.ts';
  import StageDetail from './StageDetail.svelte';
  import { healthOfFinding } from './tones.ts';

  const { finding, stages }: { finding: Finding; stages: Stage[] } = $props();

  const snapshot = getSnapshot();
  const boxes = $derived(
    stages.map((stage, position) => ({
      ...stage,
      name: snapshot.withShortNames(stage.name),
      // What is to blame may be in good health itself.
      health:
        position === 0 && stage.health !== 'bad'
          ? healthOfFinding(finding)
          : stage.health === 'busy'
            ? 'warn'
            : stage.health,
    })),
  );
  const strongest = $derived(stages.findIndex(({ evidence }) => evidence[0] && evidence[0] === finding.evidence[0]));
  let selected = $derived(Math.max(0, strongest));
  const stage = $derived(stages[selected] ?? stages[0]);
</script>

{#snippet list(after: number | null)}
  <ol class={{ nested: after !== null }}>
    {#each stages as each, position (position)}
      {#if each.after === after}
        <li>
          <StageDetail stage={each} />
          {#if stages.some((other) => other.after === position)}{@render list(position)}{/if}
        </li>
      {/if}
    {/each}
  </ol>
{/snippet}

<Section title="From cause to impact">
  {#snippet action()}
    <button class="link" onclick={() => (chainForm.isList = !chainForm.isList)}>
      {chainForm.isList ? 'Show as a picture' : 'Show as a list'}
    </button>
  {/snippet}
  {#if chainForm.isList}
    {@render list(null)}
  {:else if stage}
    <Diagram label="Steps" {boxes} links={linksOf(stages)} subject={0} bind:selected />
    <section aria-label="Evidence">
      {#key stage}<StageDetail {stage} />{/key}
    </section>
  {/if}
</Section>

<style>
  .nested {
    padding-left: 12px;
    border-left: 2px solid var(--line);
  }
</style>
