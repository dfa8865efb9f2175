<script lang="ts">
  import { HEALTH_ORDER, type Health } from '../../analyzer/objects/conditions.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import Section from '../ui/Section.svelte';

  const SYMBOLS: Record<Health, string> = { bad: '!', warn: '!', busy: '↻', unknown: '?', ok: '' };

  const pane = getPane();
  const operators = getSnapshot().report.cluster.operators.toSorted(
    (a, b) => HEALTH_ORDER[a.health] - HEALTH_ORDER[b.health],
  );
  const failing = operators.filter(({ health }) => health === 'bad').length;
  const tally = operators.length === 0 ? '' : ` · ${failing || 'none'} of ${operators.length} unhealthy`;
</script>

<Section title="Operators{tally}">
  <div>
    {#each operators as { name, health, state } (name)}
      <button
        data-health={health}
        title="{name}: {state}"
        aria-label="{name}: {state}"
        onclick={(event) => pane.follow({ view: 'operators', open: name }, event)}
      >
        {SYMBOLS[health]}
      </button>
    {:else}
      <p class="dim">Not in this snapshot</p>
    {/each}
  </div>
</Section>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  button {
    width: 18px;
    height: 18px;
    border: 1px solid var(--tone);
    border-radius: 4px;
    background: var(--tone-bg);
    color: var(--tone);
    font-size: 11px;
    font-weight: 700;
    line-height: 1;
    text-align: center;
  }
</style>
