<script lang="ts">
  import { fateLabel, type FollowedCause } from '#analyzer/casework/decisions.ts';
  import { getSnapshot } from '../state/context.ts';
  import { navigation } from '../state/navigation.svelte.ts';

  const { cause }: { cause: FollowedCause } = $props();

  const { caseId } = getSnapshot().report;
  const { fate, origin } = $derived(cause);
  const health = $derived(
    fate?.state === 'present' ? 'bad' : fate?.state === 'gone' && fate.symptoms !== 'remain' ? 'ok' : 'warn',
  );
</script>

<p role="note" data-health={health}>
  <span class="grow"><strong class="toned">{fateLabel(cause)}.</strong> {fate?.detail}</span>
  {#if origin}
    <button class="link" onclick={() => navigation.openSnapshot(caseId, origin.id)}>
      Established in snapshot {origin.number}
    </button>
  {/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 2px 14px;
    margin: 8px 0;
    padding: 7px 12px;
    border-radius: 8px;
    background: var(--tone-bg);
  }
  .grow {
    flex-basis: 260px;
  }
  strong {
    font-weight: 600;
  }
</style>
