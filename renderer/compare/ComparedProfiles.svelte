<script lang="ts">
  import type { PinTarget } from '#analyzer/casework/casework.ts';
  import {
    describeLikeness,
    LIKENESS_WORDS,
    profileComparisonLines,
    type ProfileRow,
  } from '#analyzer/compare/profiles.ts';
  import type { Pair } from '#analyzer/compare/side.ts';
  import { AREAS } from '#analyzer/profile/customization.ts';
  import PinButton from '../casework/PinButton.svelte';
  import { api } from '../state/api.svelte.ts';
  import { getPane } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import CitationMark from '../ui/CitationMark.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Section from '../ui/Section.svelte';
  import type { CompareRoute } from './route.ts';
  import type { Side } from './sides.ts';

  const { sides, route }: { sides: Pair<Side>; route: CompareRoute } = $props();

  const [FIRST_ROWS, MORE_ROWS] = [300, 1000];
  const pane = getPane();
  const rows = load(() => api.comparedProfiles({ before: sides.before.id, after: sides.after.id }));
  let showsSame = $state(true);
  let most = $state(FIRST_ROWS);

  const pinOf = (all: ProfileRow[]): PinTarget => ({
    kind: 'diff',
    title: `Profiles of ${sides.before.description} and ${sides.after.description}`,
    text: profileComparisonLines(all).join('\n'),
    otherSnapshotId: (sides.before.isOpen ? sides.after : sides.before).id,
  });
</script>

<Loaded from={rows} what="the profiles">
  {#snippet children(all)}
    {const shown = $derived(all.filter(({ likeness }) => showsSame || likeness !== 'same'))}
    <div class="scroll page">
      <div class="row head">
        <h1 class="grow">{describeLikeness(all)}</h1>
        <label class="row"><input type="checkbox" bind:checked={showsSame} /> Show what is the same</label>
        <PinButton target={() => pinOf(all)} />
      </div>
      {#each Map.groupBy(shown.slice(0, most), ({ area }) => area) as [area, ofArea] (area)}
        <Section title={area ? AREAS[area] : 'What each cluster is'}>
          <ul class="card">
            {#each ofArea as row, position (position)}
              {const { label, likeness, ref } = $derived(row)}
              <li class={{ dim: likeness === 'same' }}>
                <span>
                  <Badge
                    health={likeness === 'same' || likeness === 'unknown' ? 'unknown' : 'warn'}
                    text={LIKENESS_WORDS[likeness]}
                  />
                </span>
                <span>
                  {#if ref && likeness !== 'unknown'}
                    <button
                      class="link"
                      title="Show how it differs"
                      onclick={(event) =>
                        pane.follow(
                          { ...route, tab: 'objects', kind: { group: ref.group, kind: ref.kind }, open: ref },
                          event,
                        )}
                    >
                      {label}
                    </button>
                  {:else}{label}{/if}
                </span>
                {#each ['before', 'after'] as const as side (side)}
                  <div role="group" aria-label={side === 'before' ? 'First' : 'Second'}>
                    {#each row[side] as { text, evidence }, number (number)}
                      <p>{text} <CitationMark citation={sides[side].isOpen ? evidence : null} /></p>
                    {/each}
                  </div>
                {/each}
              </li>
            {/each}
          </ul>
        </Section>
      {/each}
      {#if shown.length > most}
        <button class="link" onclick={() => (most += MORE_ROWS)}>Show more ({shown.length - most})</button>
      {/if}
    </div>
  {/snippet}
</Loaded>

<style>
  .page {
    height: 100%;
    padding: 18px 26px 26px;
  }
  .head {
    flex-wrap: wrap;
    gap: 8px 14px;
  }
  h1 {
    flex-basis: 240px;
    font-size: 15px;
  }
  li {
    display: grid;
    grid-template-columns: 104px minmax(0, 2fr) minmax(0, 4fr) minmax(0, 4fr);
    align-items: start;
    gap: 2px 14px;
    padding-block: 5px;
    overflow-wrap: anywhere;
  }
  @container (width < 700px) {
    li {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
