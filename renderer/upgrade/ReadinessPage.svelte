<script lang="ts">
  import { pinOfReadiness } from '#analyzer/casework/answers.ts';
  import type { Health } from '#analyzer/objects/conditions.ts';
  import { shortVersion } from '#analyzer/objects/version.ts';
  import type { Result } from '#analyzer/upgrade/checks/check.ts';
  import { gravestFirst, RESULT_WORDS } from '#analyzer/upgrade/verdict.ts';
  import { whyNotCheckable } from '#analyzer/upgrade/wording.ts';
  import PinButton from '../casework/PinButton.svelte';
  import { api } from '../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import ExportBar from '../summary/ExportBar.svelte';
  import Badge from '../ui/Badge.svelte';
  import CitationMark from '../ui/CitationMark.svelte';
  import Command from '../ui/Command.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import CheckDetails from './CheckDetails.svelte';
  import LoadRisks from './LoadRisks.svelte';
  import type { UpgradeRoute } from './route.ts';

  const { route }: { route: UpgradeRoute } = $props();

  const HEALTH: Record<Result, Health> = { block: 'bad', warn: 'warn', unknown: 'unknown', pass: 'ok' };
  const pane = getPane();
  const { id } = getSnapshot().report;
  const to = $derived(route.to ?? null);
  const readiness = load(() => api.upgradeReadiness(id, to));
  let typed = $derived(to ?? '');
  let anonymize = $state(false);
  let notice = $state('');

  function check(event: SubmitEvent): void {
    event.preventDefault();
    const target = typed.trim() || undefined;
    notice = (target && whyNotCheckable(target)) || '';
    if (!notice) pane.show({ view: 'upgrade', page: 'readiness', to: target });
  }
</script>

<Loaded from={readiness} what="the checks">
  {#snippet children(answer)}
    {const { headline, checks, from } = $derived(answer)}
    <div class="scroll page">
      <h1>{headline}</h1>
      <div class="row controls">
        <form class="row grow" onsubmit={check}>
          <span class="clip">{from ? `From ${shortVersion(from)} to` : 'To'}</span>
          <input type="text" aria-label="Version to check for" placeholder="the next minor" bind:value={typed} />
          <button class="button">Check</button>
        </form>
        <PinButton target={pinOfReadiness(answer)} />
        <label class="row"><input type="checkbox" bind:checked={anonymize} /> Anonymize</label>
        <ExportBar
          make={(format) => api.exportReadiness(id, to, anonymize, format)}
          onstatus={(text) => (notice = text)}
        />
      </div>
      <p class="dim wrap" role="status">{notice}</p>
      <ul class="card" aria-label="Checks">
        {#each gravestFirst(checks) as { id, title, result, summary, details, advice, collect, evidence } (id)}
          <li>
            <span><Badge health={HEALTH[result]} text={RESULT_WORDS[result]} /></span>
            <strong>{title}</strong>
            <div class="found">
              {#if result === 'pass'}<p>{summary} <CitationMark citation={evidence} /></p>{/if}
              <CheckDetails {details} />
              {#if advice}<p><strong>To do:</strong> {advice}</p>{/if}
              {#if result !== 'pass' && summary}<p class="dim">{summary}</p>{/if}
              {#if collect}<Command command={collect} />{/if}
              {#if id === 'known-risks'}<LoadRisks onloaded={readiness.reload} />{/if}
            </div>
          </li>
        {/each}
      </ul>
    </div>
  {/snippet}
</Loaded>

<style>
  .page {
    height: 100%;
    padding: 22px 26px;
  }
  .page > * {
    max-width: 1100px;
  }
  h1 {
    font-size: 19px;
    overflow-wrap: anywhere;
  }
  .controls {
    flex-wrap: wrap;
    margin: 12px 0 6px;
  }
  form {
    flex-basis: 320px;
  }
  input[type='text'] {
    flex: none;
    width: 120px;
  }
  ul {
    margin-top: 8px;
  }
  li {
    display: grid;
    grid-template-columns: 78px 150px minmax(0, 1fr);
    align-items: start;
    gap: 2px 10px;
  }
  strong {
    font-weight: 600;
  }
  .found {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
  }
  @container (width < 700px) {
    .found {
      grid-column: 1 / -1;
    }
  }
</style>
