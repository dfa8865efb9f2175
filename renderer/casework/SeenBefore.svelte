<script lang="ts">
  import { STATUS_LABELS } from '#analyzer/casework/case-fields.ts';
  import { isConclusion } from '#analyzer/casework/conclusion.ts';
  import { describeLikeness, type Precedent } from '#analyzer/casework/precedents.ts';
  import { likenessOf, type Finding } from '#analyzer/diagnosis/finding.ts';
  import { shortVersion } from '#analyzer/objects/version.ts';
  import { shortened } from '#analyzer/text/words.ts';
  import { api } from '../state/api.svelte.ts';
  import { showTime } from '../state/clock.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import { navigation } from '../state/navigation.svelte.ts';
  import Section from '../ui/Section.svelte';
  import { getCasework } from './casework.svelte.ts';

  const { cause: sought }: { cause: Pick<Finding, 'id' | 'signature'> } = $props();

  const AT_FIRST = 3;
  const { caseId } = getSnapshot().report;
  const casework = getCasework();
  const likenesses = $derived.by(() => {
    const own = isConclusion(sought) ? casework.value?.conclusion?.likenesses : undefined;
    return (own ? [...own.ofCause, ...own.ofSymptoms] : [likenessOf(sought)]).join('\n');
  });
  const precedents = load(() => api.seenBefore(caseId, likenesses.split('\n')));
  const all = $derived(precedents.value ?? []);
  let shown = $state(AT_FIRST);

  function standing(precedent: Precedent): string {
    const { status, closedAt, version, customer } = precedent;
    return [
      describeLikeness(precedent),
      customer,
      version && shortVersion(version),
      closedAt ? `closed ${showTime(closedAt).split(' ').slice(0, 3).join(' ')}` : STATUS_LABELS[status].toLowerCase(),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

{#if all.length > 0}
  <Section title="Seen before">
    {#snippet action()}
      {#if all.length > shown}<button class="link" onclick={() => (shown = Infinity)}>
          Show all {all.length}
        </button>{/if}
    {/snippet}
    <ul>
      {#each all.slice(0, shown) as precedent (precedent.caseId)}
        <li>
          <button class="link" onclick={() => navigation.openSnapshot(precedent.caseId, precedent.snapshotId)}>
            {precedent.heading}
          </button>
          <p class="dim">{standing(precedent)}</p>
          {#if precedent.conclusion}
            <p class="wrap"><strong>{precedent.conclusion.title}</strong></p>
            {#if precedent.conclusion.fix}<p class="wrap">{shortened(precedent.conclusion.fix, 400)}</p>{/if}
          {/if}
          {#if precedent.resolution}
            <p class="wrap">{shortened(precedent.resolution, 400)}</p>
          {:else if precedent.status === 'closed' && !precedent.conclusion}
            <p class="dim">It does not say how it ended.</p>
          {/if}
        </li>
      {/each}
    </ul>
  </Section>
{:else if precedents.error}
  <Section title="Seen before"><p class="dim wrap">The other cases could not be read. {precedents.error}</p></Section>
{/if}

<style>
  ul {
    display: grid;
    gap: 8px;
    overflow-wrap: anywhere;
  }
  strong {
    font-weight: 600;
  }
</style>
