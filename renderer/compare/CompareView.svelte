<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import { api } from '../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import { revisions } from '../state/revisions.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import ComparedObjects from './ComparedObjects.svelte';
  import ComparedProfiles from './ComparedProfiles.svelte';
  import CompareOverview from './CompareOverview.svelte';
  import type { CompareRoute } from './route.ts';
  import { likeliestOther, orderedSides, sidesIn } from './sides.ts';

  const { route }: { route: CompareRoute } = $props();

  const { report } = getSnapshot();
  const pane = getPane();
  const cases = load(() => (void revisions.library, api.listCases()));
  const all = $derived(sidesIn(cases.value ?? [], report));
  const own = $derived(all.find(({ isOpen }) => isOpen));
  const others = $derived(all.filter(({ isOpen }) => !isOpen));
  const other = $derived(others.find(({ id }) => id === route.other) ?? likeliestOther(others, report));
  const sides = $derived(own && other && orderedSides(own, other, route.own));
  const ownIsFirst = $derived(sides?.before.isOpen ?? false);

  const go = (change: Partial<CompareRoute>): void => pane.show({ ...route, other: other?.id, ...change });

  function swap(): void {
    const { open, against } = route;
    go({ own: ownIsFirst ? 'after' : 'before', open: against ?? open, against: against && open });
  }
</script>

{#snippet side(label: string, isOwn: boolean)}
  <div class="row side">
    <span class="label">{label}</span>
    {#if isOwn}
      <strong class="clip" title={own?.description}>{own?.description}</strong>
    {:else}
      <select
        aria-label="Snapshot to compare with"
        value={other?.id ?? ''}
        onchange={({ currentTarget }) => pane.show({ view: 'compare', tab: route.tab, other: currentTarget.value })}
      >
        {#if !other}<option value="" disabled>Choose a snapshot</option>{/if}
        {#each Map.groupBy(others, ({ caseId }) => caseId) as [caseId, ofCase] (caseId)}
          <optgroup label={ofCase[0]?.caseName}>
            {#each ofCase as { id, description } (id)}<option value={id}>{description}</option>{/each}
          </optgroup>
        {/each}
      </select>
    {/if}
  </div>
{/snippet}

<Loaded from={cases} what="the snapshots">
  {#if others.length === 0}
    <Notice title="There is no other snapshot to compare with">
      <p>
        Add a later gather or paste to this case to see whether a fix worked, or import a sound cluster to see how this
        one differs.
      </p>
    </Notice>
  {:else}
    <div class="column">
      <div class="toolbar">
        {@render side('First', ownIsFirst)}
        <button class="icon-button" aria-label="Swap sides" title="Swap sides" disabled={!sides} onclick={swap}>
          <ArrowLeftRight size={14} />
        </button>
        {@render side('Second', !ownIsFirst)}
        {#if sides}
          <span class="grow"></span>
          <Tabs
            label="Part of the comparison"
            tabs={[
              { id: 'overview', title: 'What changed' },
              { id: 'profile', title: 'Profiles' },
              { id: 'objects', title: 'Objects' },
            ]}
            current={route.tab ?? 'overview'}
            onchoose={(tab) => go({ tab })}
          />
        {/if}
      </div>
      <div class="grow">
        {#if !sides}
          <Notice title="Choose a snapshot to compare with">
            <p>
              This case has only one. Add a later gather or paste to it, or choose a snapshot of another case above.
            </p>
          </Notice>
        {:else}
          {#key `${sides.before.id} ${sides.after.id}`}
            {#if route.tab === 'objects'}
              <ComparedObjects {sides} {route} {go} />
            {:else if route.tab === 'profile'}
              <ComparedProfiles {sides} route={{ ...route, other: other?.id }} />
            {:else}
              <CompareOverview {sides} route={{ ...route, other: other?.id }} />
            {/if}
          {/key}
        {/if}
      </div>
    </div>
  {/if}
</Loaded>

<style>
  .side {
    flex: 0 1 auto;
    max-width: min(100% - 40px, 400px);
  }
  .toolbar {
    flex-wrap: nowrap;
  }
  strong {
    font-weight: 600;
  }
  @container (width < 700px) {
    .toolbar {
      flex-wrap: wrap;
    }
  }
</style>
