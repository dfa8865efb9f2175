<script lang="ts">
  import { counted } from '#analyzer/text/words.ts';
  import type { Trial } from '#electron/service/signatures/api.ts';
  import { SEVERITY_HEALTH } from '../findings/tones.ts';
  import { navigation } from '../state/navigation.svelte.ts';
  import Badge from '../ui/Badge.svelte';

  const { trials }: { trials: Trial[] } = $props();

  const matching = $derived(trials.filter(({ findings }) => findings.length > 0));
</script>

<section class="scroll" aria-label="Trial">
  <h2 class="label">Matches in {matching.length} of {counted(trials.length, 'snapshot')}</h2>
  <ul>
    {#each trials as { caseName, snapshot, findings, error } (snapshot.id)}
      {#if error}<li class="dim wrap">{caseName}, snapshot {snapshot.number}: {error}</li>{/if}
      {#each findings as { id, severity, status, evidence: [evidence] } (id)}
        <li>
          <p class="row">
            <button
              class="link clip"
              onclick={() =>
                evidence &&
                navigation.openSnapshot(snapshot.caseId, snapshot.id, [
                  { view: 'source', source: evidence.source, evidence },
                ])}
            >
              {caseName}, snapshot {snapshot.number}
            </button>
            <Badge health={SEVERITY_HEALTH[severity]} text={status === 'current' ? severity : status} />
          </p>
          <p class="mono dim clip" title={evidence?.text}>{evidence?.text.slice(evidence.highlight?.[0])}</p>
        </li>
      {/each}
    {/each}
  </ul>
</section>

<style>
  section {
    max-height: 40%;
    padding: 10px 14px;
    border-top: 1px solid var(--line);
    background: var(--raise);
  }
  li {
    margin-top: 6px;
  }
</style>
