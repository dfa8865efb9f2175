<script lang="ts">
  import { fateWord } from '#analyzer/compare/comparison.ts';
  import type { FindingChange } from '#analyzer/compare/findings.ts';
  import type { Pair } from '#analyzer/compare/side.ts';
  import PinButton from '../casework/PinButton.svelte';
  import { getPane, getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import Section from '../ui/Section.svelte';
  import { followInto, otherId, type Side } from './sides.ts';
  import { FATE_HEALTH } from './tones.ts';

  interface Props {
    changes: FindingChange[];
    areDifferentClusters: boolean;
    sides: Pair<Side>;
  }

  const { changes, areDifferentClusters, sides }: Props = $props();

  const SIGNS = { new: '+', gone: '-', remaining: ' ', unknown: '?' };
  const pane = getPane();
  const snapshot = getSnapshot();

  function asText(): string {
    const lines = changes.map(({ fate, before, after, note }) =>
      `${SIGNS[fate]} ${fateWord(fate, areDifferentClusters)}: ${(after ?? before)?.title}. ${note ?? ''}`.trimEnd(),
    );
    return lines.join('\n');
  }
</script>

<Section title="Findings">
  {#snippet action()}
    <PinButton
      target={{
        kind: 'diff',
        title: `Findings: ${sides.before.name} → ${sides.after.name}`,
        text: asText(),
        otherSnapshotId: otherId(sides),
      }}
    />
  {/snippet}
  <ul class="card">
    {#each changes as { fate, before, after, note } (`${before?.id} ${after?.id}`)}
      {const finding = $derived(after ?? before)}
      {const side = $derived(after ? sides.after : sides.before)}
      {#if finding}
        <li>
          <span>
            <Badge
              health={finding.severity === 'info' ? 'unknown' : FATE_HEALTH[fate]}
              text={fateWord(fate, areDifferentClusters)}
            />
          </span>
          <div>
            <button
              class="link wrap"
              title="Open it in {side.name}"
              onclick={(event) => followInto(side, { view: 'findings', open: finding.id }, pane, event)}
            >
              {snapshot.withShortNames(finding.title)}
            </button>
            {#if note}<p class="dim wrap">{snapshot.withShortNames(note)}</p>{/if}
          </div>
          <span class="dim">{finding.severity}{finding.role === 'symptom' ? ', symptom' : ''}</span>
        </li>
      {/if}
    {/each}
  </ul>
</Section>

<style>
  li {
    display: grid;
    grid-template-columns: 104px minmax(0, 1fr) auto;
    gap: 8px;
  }
  @container (width < 560px) {
    li {
      grid-template-columns: minmax(0, 1fr);
      gap: 2px;
    }
  }
</style>
