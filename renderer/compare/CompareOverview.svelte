<script lang="ts">
  import { PARTS } from '#analyzer/compare/comparison.ts';
  import { CHANGE_WORDS } from '#analyzer/compare/objects.ts';
  import type { Pair } from '#analyzer/compare/side.ts';
  import { describeRef, type ObjectRef } from '#analyzer/manifests/refs.ts';
  import { capitalised } from '#analyzer/text/words.ts';
  import { api } from '../state/api.svelte.ts';
  import { getPane } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import type { Route } from '../state/routes.ts';
  import Badge from '../ui/Badge.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Section from '../ui/Section.svelte';
  import ComparedFindings from './ComparedFindings.svelte';
  import ComparedRows from './ComparedRows.svelte';
  import type { CompareRoute } from './route.ts';
  import { configDiffRoute, idsOf, type Side } from './sides.ts';
  import { healthOfChange } from './tones.ts';

  const { sides, route }: { sides: Pair<Side>; route: CompareRoute } = $props();

  const pane = getPane();
  const comparison = load(() => api.compareSnapshots(idsOf(sides)));
  const fragments = load(() => api.comparedFragments(idsOf(sides)));

  function objectRoute(open: ObjectRef, against = open): Route {
    const kind = { group: open.group, kind: open.kind };
    return {
      ...route,
      tab: 'objects',
      kind,
      open,
      against: describeRef(against) === describeRef(open) ? undefined : against,
    };
  }
</script>

<Loaded from={comparison} what="the comparison">
  {#snippet children(result)}
    <div class="scroll page">
      <h1>{result.outcome}</h1>
      {#each result.cautions as caution (caution)}<p class="dim wrap">{caution}</p>{/each}

      {#if result.findings.length > 0}
        <ComparedFindings changes={result.findings} areDifferentClusters={result.areDifferentClusters} {sides} />
      {/if}

      {#if result.versions.length > 0}
        <Section title="Versions">
          <dl class="card">
            {#each result.versions as { field, before, after } (field)}
              <div class="fact">
                <dt class="dim">{field}</dt>
                {#if before === after}
                  <dd class="wrap">{before}</dd>
                  <dd class="dim">the same</dd>
                {:else}
                  <dd class={['wrap', { dim: !before }]}>{before || 'not in the first snapshot'}</dd>
                  <dd class={['wrap', after ? before && 'differs' : 'dim']}>
                    → {after || 'not in the second snapshot'}
                  </dd>
                {/if}
              </div>
            {/each}
          </dl>
        </Section>
      {/if}

      {#each PARTS as part (part)}
        <ComparedRows title={capitalised(part)} part={result[part]} {sides} {objectRoute} />
      {/each}

      <Section title="MachineConfigs">
        {#if fragments.error !== undefined}
          <p class="wrap toned" data-health="bad" role="alert">{fragments.error}</p>
        {:else if fragments.value === undefined}
          <p class="dim" role="status">Comparing…</p>
        {:else if fragments.value === null}
          <p class="dim">They can be compared only if both snapshots have some.</p>
        {:else if fragments.value.length === 0}
          <p class="dim">No MachineConfig differs.</p>
        {:else}
          <ul class="card">
            {#each fragments.value as { ref, change } (ref.name)}
              <li class="row">
                <span class="change"><Badge health={healthOfChange(change)} text={CHANGE_WORDS[change]} /></span>
                <button class="link clip" onclick={(event) => pane.follow(objectRoute(ref), event)}>{ref.name}</button>
                <span class="grow"></span>
                {#if change === 'changed'}
                  <button
                    class="link action"
                    onclick={(event) => pane.follow(configDiffRoute(sides, { from: ref.name, to: ref.name }), event)}
                  >
                    Diff configs
                  </button>
                {/if}
              </li>
            {/each}
          </ul>
        {/if}
      </Section>
    </div>
  {/snippet}
</Loaded>

<style>
  .page {
    height: 100%;
    padding: 18px 24px 32px;
  }
  h1 {
    margin-bottom: 4px;
    font-size: 17px;
    font-weight: 600;
  }
  .fact {
    display: grid;
    grid-template-columns: 120px minmax(0, 1fr) minmax(0, 1fr);
    gap: 12px;
    padding-block: 4px;
  }

  .differs {
    font-weight: 600;
  }
  .change {
    flex: 0 0 104px;
  }
  .action {
    flex: none;
  }
</style>
