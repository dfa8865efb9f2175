<script lang="ts">
  import { capitalised } from '#analyzer/text/words.ts';
  import { showTime } from '../state/clock.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { getCasework, type StandingFinding } from './casework.svelte.ts';
  import WithdrawVerdict from './WithdrawVerdict.svelte';

  const { finding }: { finding: StandingFinding } = $props();

  const { report } = getSnapshot();
  const casework = getCasework();
  const doubted = $derived(casework.value?.decisions.doubted.find(({ findingId }) => findingId === finding.id));
  const verdict = $derived(finding.verdict ?? doubted);
</script>

{#if verdict}
  <div
    class="row"
    role="note"
    data-health={!finding.verdict ? 'warn' : verdict.verdict === 'confirmed' ? 'ok' : 'unknown'}
  >
    <p class="grow">
      <strong>
        {capitalised(verdict.verdict)}
        {verdict.snapshotId === report.id
          ? `on ${showTime(verdict.decidedAt)}`
          : 'in another snapshot of this case'}{verdict.reason ? ':' : '.'}
      </strong>
      <span class="wrap">{verdict.reason}</span>
      {#if !finding.verdict}<strong>Its evidence has changed since, so judge it again.</strong>{/if}
      {#if verdict.finding.title !== finding.title}
        <span class="dim">At that time it read: {verdict.finding.title}</span>
      {/if}
    </p>
    {#if finding.verdict}<WithdrawVerdict verdict={finding.verdict} />{/if}
  </div>
{/if}

<style>
  div {
    align-items: baseline;
    margin: 8px 0;
    padding: 7px 12px;
    border-radius: 8px;
    background: var(--tone-bg);
  }
  strong {
    font-weight: 600;
  }
</style>
