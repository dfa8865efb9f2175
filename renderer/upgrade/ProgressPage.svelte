<script lang="ts">
  import { KINDS, refTo } from '#analyzer/manifests/refs.ts';
  import { shortVersion } from '#analyzer/objects/version.ts';
  import { formatDuration } from '#analyzer/text/time.ts';
  import { counted, shortened } from '#analyzer/text/words.ts';
  import type { Remark } from '#analyzer/upgrade/status.ts';
  import { BLOCKERS_TITLE, BUDGETS_TITLE, describePoolProgress, headlineOf } from '#analyzer/upgrade/wording.ts';
  import { api } from '../state/api.svelte.ts';
  import { showTime } from '../state/clock.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Missing from '../ui/Missing.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';
  import Section from '../ui/Section.svelte';
  import CheckDetails from './CheckDetails.svelte';
  import KnownRisks from './KnownRisks.svelte';
  import NodePhases from './NodePhases.svelte';
  import RiskRow from './RiskRow.svelte';

  const REMARK_LENGTH = 420;
  const POOL_HEALTH = {
    Degraded: 'bad',
    Excluded: 'warn',
    Progressing: 'busy',
    Pending: 'unknown',
    Completed: 'ok',
  } as const;

  const snapshot = getSnapshot();
  const { id, cluster } = snapshot.report;
  // A paste may show only some of the operators.
  const isPasted = cluster.operators.some(({ source }) => snapshot.report.pastes.includes(source));
  const status = load(() => api.upgradeStatus(id));
  const budgets = load(() => api.refusingBudgets(id));
</script>

{#snippet remarks(all: Remark[])}
  <ul class="card">
    {#each all as { ref, message } (ref)}
      <li class="remark">
        <span class="clip">
          <ObjectLink {ref} text={ref.kind === 'ClusterVersion' ? 'Cluster version' : undefined} />
        </span>
        <span class="wrap">{shortened(message, REMARK_LENGTH)}</span>
      </li>
    {/each}
  </ul>
{/snippet}

{#if !cluster.version}
  <Missing what="version history" resource="clusterversion" />
{:else}
  <Loaded from={status} what="the upgrade">
    {#snippet children(status)}
      {const { progress, history, waitingFor, blockers, nodes, pools, conditionalUpdates } = $derived(status)}
      <div class="scroll page">
        <h1>{headlineOf(status)}</h1>
        {#if progress}
          <progress aria-label="Operators upgraded" value={progress.operatorsDone} max={progress.operatorsTotal || 1}
          ></progress>
          <p class="dim">
            {progress.operatorsDone} of {counted(progress.operatorsTotal, 'operator')}{isPasted ? ' shown' : ''}
            {#if snapshot.age(progress.startedAt)}· running for {snapshot.age(progress.startedAt)}{/if}
          </p>
        {:else if history[0]?.completed && pools.some(({ assessment }) => assessment !== 'Completed')}
          <p class="dim">The control plane is at {shortVersion(history[0].version)}.</p>
        {/if}

        {#if waitingFor.length > 0}<Section title="Waiting for">{@render remarks(waitingFor)}</Section>{/if}
        {#if pools.length > 0}
          <Section title="Pools">
            <ul class="card">
              {#each pools as pool (pool.name)}
                <li class="pool">
                  <span class="clip"><ObjectLink ref={refTo(KINDS.pool, pool.name)} /></span>
                  <span><Badge health={POOL_HEALTH[pool.assessment]} text={pool.assessment} /></span>
                  <progress aria-label="Nodes of {pool.name} updated" value={pool.updated} max={pool.total}></progress>
                  <span class="dim">{describePoolProgress(pool)}</span>
                </li>
              {/each}
            </ul>
          </Section>
        {/if}
        {#if budgets.value?.length}
          <Section title={BUDGETS_TITLE}><div class="card"><CheckDetails details={budgets.value} /></div></Section>
        {/if}
        {#if nodes.length > 0}<Section title="Nodes"><NodePhases {nodes} /></Section>{/if}

        <Section title={BLOCKERS_TITLE}>
          {#if blockers.length > 0}
            {@render remarks(blockers)}
          {:else}
            <p class="dim">
              {#if cluster.operators.length === 0}
                The operators are not in this snapshot.
              {:else if isPasted}
                Nothing that was pasted objects to it, but a paste may leave out operators and their Upgradeable
                condition.
              {:else}
                No operator objects to it.
              {/if}
            </p>
          {/if}
        </Section>

        <KnownRisks {status} />

        {#if conditionalUpdates.length > 0}
          <Section title="Conditional updates, as the cluster judged them">
            <div class="card">
              {#each conditionalUpdates as { version, recommended, risks }, position (position)}
                <details>
                  <summary>
                    <strong>{version}</strong>
                    <Badge
                      health={recommended === 'True' ? 'ok' : 'warn'}
                      text={recommended === 'True'
                        ? 'Recommended'
                        : recommended === 'False'
                          ? 'Not recommended'
                          : 'Not evaluated'}
                    />
                    <span class="dim">{risks.map(({ name }) => name).join(', ')}</span>
                  </summary>
                  <ul>
                    {#each risks as risk, number (number)}<RiskRow {risk} />{/each}
                  </ul>
                </details>
              {/each}
            </div>
          </Section>
        {/if}

        <Section title="History">
          <ol class="card">
            {#each history as { version, completed, startedAt, completedAt }, position (position)}
              <li class="row">
                <span class="grow clip" title={version}>
                  {version}
                  {#if position === history.length - 1}<span class="dim">· installed at this version</span>{/if}
                </span>
                {#if startedAt}<span class="dim">
                    {showTime(startedAt)}{completedAt ? `, for ${formatDuration(completedAt - startedAt)}` : ''}
                  </span>{/if}
                <Badge
                  health={completed ? 'ok' : position === 0 ? 'busy' : 'warn'}
                  text={completed ? 'Completed' : position === 0 ? 'Running' : 'Never completed'}
                />
              </li>
            {/each}
          </ol>
        </Section>
      </div>
    {/snippet}
  </Loaded>
{/if}

<style>
  .page {
    height: 100%;
    padding: 22px 26px;
  }
  .page > :global(*) {
    max-width: 1600px;
  }
  h1 {
    font-size: 19px;
    overflow-wrap: anywhere;
  }
  progress {
    margin: 10px 0 5px;
  }
  .remark {
    display: grid;
    grid-template-columns: minmax(0, 190px) minmax(0, 1fr);
    gap: 12px;
  }
  .pool {
    display: grid;
    grid-template-columns: minmax(0, 2fr) 90px minmax(0, 3fr) minmax(0, 5fr);
    align-items: center;
    gap: 12px;
  }
  .pool progress {
    margin: 0;
  }
  summary {
    cursor: pointer;
  }
  details ul {
    display: grid;
    gap: 8px;
    padding: 8px 0 2px 14px;
  }
</style>
