<script lang="ts">
  import type { StoredVerdict } from '#analyzer/casework/casework.ts';
  import { capitalised } from '#analyzer/text/words.ts';
  import type { ListedSnapshot } from '#electron/service/cases.ts';
  import { showTime } from '../state/clock.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import { getCasework } from './casework.svelte.ts';
  import { followInto } from './way-back.ts';
  import WithdrawVerdict from './WithdrawVerdict.svelte';

  /** With several snapshots, each verdict says which it belongs to. */
  const { verdicts, snapshots = [] }: { verdicts: StoredVerdict[]; snapshots?: ListedSnapshot[] } = $props();

  const { report } = getSnapshot();
  const pane = getPane();
  const casework = getCasework();

  const isOrphan = ({ snapshotId, findingId }: StoredVerdict): boolean =>
    casework.value?.judgement.orphans.some(
      (other) => other.snapshotId === snapshotId && other.findingId === findingId,
    ) ?? false;

  /** Later evidence may have made more of a finding than the user judged. */
  const reworded = ({ snapshotId, findingId, finding }: StoredVerdict): string | undefined =>
    report.findings.find(({ id, title }) => snapshotId === report.id && id === findingId && title !== finding.title)
      ?.title;
</script>

<ul class="card">
  {#each verdicts as verdict (`${verdict.snapshotId} ${verdict.findingId}`)}
    {const { snapshotId, findingId, finding, reason, decidedAt } = $derived(verdict)}
    {const number = $derived(snapshots.length > 1 && snapshots.find(({ id }) => id === snapshotId)?.number)}
    <li>
      <p class="wrap">
        <Badge health={verdict.verdict === 'confirmed' ? 'ok' : 'unknown'} text={capitalised(verdict.verdict)} />
        {finding.title}
      </p>
      {#if reason}<p class="wrap">{reason}</p>{/if}
      {#if reworded(verdict)}<p class="wrap toned" data-health="warn">It now reads: {reworded(verdict)}</p>{/if}
      {#if isOrphan(verdict)}
        <p class="dim wrap">
          The present diagnosis lacks this finding: its signature, {finding.signature}, is not installed here or no
          longer matches.
        </p>
      {/if}
      <div class="row dim foot">
        <span class="grow">{number ? `Snapshot ${number} · ` : ''}{showTime(decidedAt)}</span>
        {#if !isOrphan(verdict)}
          <button
            class="link"
            aria-label="Details: {finding.title}"
            onclick={(event) => followInto(snapshotId, { view: 'findings', open: findingId }, pane, event)}
          >
            Details
          </button>
        {:else if finding.signatureText}
          <button
            class="link"
            onclick={(event) => pane.follow({ view: 'signatures', draft: finding.signatureText ?? '' }, event)}
          >
            Review its signature
          </button>
        {/if}
        <WithdrawVerdict {verdict} />
      </div>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    gap: 2px;
  }
  .wrap:first-child,
  .wrap.dim {
    white-space: normal;
  }
  .foot {
    gap: 14px;
    font-size: 12px;
  }
</style>
