<script lang="ts">
  import { isAlarm, type Finding } from '#analyzer/diagnosis/finding.ts';
  import { counted } from '#analyzer/text/words.ts';
  import { getCasework } from '../casework/casework.svelte.ts';
  import VerdictList from '../casework/VerdictList.svelte';
  import FindingRows from '../findings/FindingRows.svelte';
  import Section from '../ui/Section.svelte';

  const casework = getCasework();
  const withStatus = (wanted: Finding['status']): { finding: Finding }[] =>
    casework.findings
      .filter((finding) => !isAlarm(finding) && finding.status === wanted)
      .flatMap((finding) => (wanted === 'history' && finding.folded.length > 0 ? finding.folded : finding))
      .map((finding) => ({ finding }));
  const notes = $derived(withStatus('current'));
  const folds = $derived(
    [
      { rows: withStatus('passing'), one: 'thing that has only just begun', many: 'things that have only just begun' },
      { rows: withStatus('history'), one: 'error that is over', many: 'errors that are over' },
    ].filter(({ rows }) => rows.length > 0),
  );
  const orphans = $derived(casework.value?.judgement.orphans ?? []);
</script>

{#if notes.length + folds.length > 0}
  <Section title="Also in this snapshot">
    <div class="groups">
      {#if notes.length > 0}<FindingRows rows={notes} />{/if}
      {#each folds as { rows, one, many } (one)}
        <details>
          <summary>{counted(rows.length, one, many)}</summary>
          <FindingRows {rows} />
        </details>
      {/each}
    </div>
  </Section>
{/if}
{#if casework.dismissed.length > 0}
  <Section title="Dismissed">
    <VerdictList verdicts={casework.dismissed.flatMap(({ verdict }) => verdict ?? [])} />
  </Section>
{/if}
{#if orphans.length > 0}<Section title="Verdicts without a finding"><VerdictList verdicts={orphans} /></Section>{/if}

<style>
  .groups {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  summary {
    padding: 4px 2px;
    cursor: pointer;
  }
</style>
