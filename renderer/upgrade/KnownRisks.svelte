<script lang="ts">
  import { startOfUpdate, type UpgradeStatus } from '#analyzer/upgrade/status.ts';
  import { describeNoRisks, describeSkippedVersions, whyNoTarget } from '#analyzer/upgrade/wording.ts';
  import { api } from '../state/api.svelte.ts';
  import { showTime } from '../state/clock.svelte.ts';
  import { load } from '../state/loading.svelte.ts';
  import Section from '../ui/Section.svelte';
  import LoadRisks from './LoadRisks.svelte';
  import RiskRow from './RiskRow.svelte';

  const { status }: { status: UpgradeStatus } = $props();

  let typed = $derived(status.progress?.to ?? '');
  const to = $derived(typed.trim());
  const from = $derived(startOfUpdate(status, to) ?? '');
  const obstacle = $derived(to && (whyNoTarget(to) ?? describeSkippedVersions(from, to)));
  const known = load(() => api.knownRisks(from, to, status.architecture));
</script>

<Section title="Known risks">
  <LoadRisks onloaded={known.reload} />
  {#if known.error}<p role="alert" class="toned wrap" data-health="bad">{known.error}</p>{/if}
  {#if known.value}
    <p class="row ask">
      <span>From {from} to</span>
      <input type="text" aria-label="Target version" placeholder="a version" bind:value={typed} />
      <span class="dim grow clip">Data loaded on {showTime(known.value.loadedAt)}</span>
    </p>
    {#if known.value.risks.length > 0}
      <ul class="card">
        {#each known.value.risks as risk, position (position)}<RiskRow {risk} />{/each}
      </ul>
    {:else if to && !obstacle}
      <p class="dim">{describeNoRisks(to, known.value)}</p>
    {/if}
    {#if obstacle}<p class="dim">{obstacle}</p>{/if}
  {:else if known.value === null}
    <p class="dim">
      Casebook downloads nothing. To see the known risks of an upgrade, load a copy of openshift/cincinnati-graph-data.
    </p>
  {/if}
</Section>

<style>
  .ask {
    margin-block: 8px;
  }
  input {
    min-width: 110px;
    field-sizing: content;
  }
</style>
