<script lang="ts">
  import { NO_PROPOSAL, type Proposal } from '#analyzer/machine-config/address.ts';
  import { OUTCOME_TITLES } from '#analyzer/machine-config/trial.ts';
  import { counted } from '#analyzer/text/words.ts';
  import { api } from '../../state/api.svelte.ts';
  import { getSnapshot } from '../../state/context.ts';
  import { load } from '../../state/loading.svelte.ts';
  import Badge from '../../ui/Badge.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Notice from '../../ui/Notice.svelte';
  import ConfigDiff from '../diff/ConfigDiff.svelte';
  import ActionBadge from '../entry/ActionBadge.svelte';

  const { proposal, revealed }: { proposal: Proposal; revealed: boolean } = $props();

  const { report } = getSnapshot();
  const loading = load(() => api.tryProposal(report.id, proposal));
  let chosenPool = $state<string>();
</script>

<Loaded from={loading} what="the result">
  {#snippet children({ proposed, mistakes, pools })}
    {const shown = $derived(
      pools.find(({ pool }) => pool === chosenPool) ??
        pools.find(({ outcome }) => outcome !== 'unaffected') ??
        pools[0],
    )}
    {const replacing = $derived(proposed.filter(({ replaces }) => replaces))}
    <div class="column">
      {#if mistakes.length + replacing.length > 0}
        <ul class="scroll" aria-label="Mistakes">
          {#each mistakes as { severity, fragment, text } (fragment + text)}
            <li>
              <Badge health={severity === 'warning' ? 'warn' : 'bad'} text={severity} />
              <span class="wrap"><span class="dim">{fragment}:</span> {text}</span>
            </li>
          {/each}
          {#each replacing as { name } (name)}
            <li><Badge health="busy" text="note" /> <span>{name} exists already, and is replaced whole.</span></li>
          {/each}
        </ul>
      {/if}
      <div class="toolbar" role="group" aria-label="Effect on each pool">
        {#each pools as { pool, machines, outcome, diff } (pool)}
          <button class="button" aria-pressed={pool === shown?.pool} onclick={() => (chosenPool = pool)}>
            <strong>{pool}</strong>
            <span class="dim">{counted(machines, 'node')}</span>
            {#if diff}
              <ActionBadge action={diff.action} />
            {:else}
              <Badge health={outcome === 'rejected' ? 'bad' : 'unknown'} text={outcome} />
            {/if}
          </button>
        {/each}
        {#if shown?.diff}<span class="dim">{shown.remark}</span>{/if}
      </div>
      <div class="grow">
        {#if shown?.diff}
          {const merge = $derived({ in: 'merge', pool: shown.pool } as const)}
          {#key shown.pool}
            <ConfigDiff pair={{ from: { ...merge, proposal: NO_PROPOSAL }, to: { ...merge, proposal } }} {revealed} />
          {/key}
        {:else if shown}
          <Notice title="Pool {shown.pool}: {OUTCOME_TITLES[shown.outcome]}"><p>{shown.remark}</p></Notice>
        {/if}
      </div>
    </div>
  {/snippet}
</Loaded>

<style>
  ul {
    flex: none;
    max-height: 25vh;
    padding: 6px 14px;
    border-bottom: 1px solid var(--line);
  }
  li {
    display: grid;
    grid-template-columns: 70px minmax(0, 1fr);
    place-items: start;
    padding: 3px 0;
  }
</style>
