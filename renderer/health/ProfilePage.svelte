<script lang="ts">
  import { pinOfProfile } from '#analyzer/casework/answers.ts';
  import { AREAS } from '#analyzer/profile/customization.ts';
  import { describeChangeCount, NOT_COLLECTED } from '#analyzer/profile/profile-text.ts';
  import PinButton from '../casework/PinButton.svelte';
  import { api } from '../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import CitationMark from '../ui/CitationMark.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Section from '../ui/Section.svelte';
  import ProfileChanges from './ProfileChanges.svelte';

  const pane = getPane();
  const { id } = getSnapshot().report;
  const profile = load(() => api.clusterProfile(id));
</script>

<Loaded from={profile} what="the profile">
  {#snippet children(profile)}
    <div class="scroll page">
      <div>
        <h1>What this cluster is</h1>
        <dl class="facts">
          {#each profile.facts as { id, label, values } (id)}
            <dt>{label}</dt>
            <dd>
              {#each values as { text, evidence }, position (position)}
                <p>{text} <CitationMark citation={evidence} /></p>
              {:else}
                <span class="dim">{NOT_COLLECTED}</span>
              {/each}
            </dd>
          {/each}
        </dl>
      </div>
      <div>
        <div class="row head">
          <h1 class="grow">{describeChangeCount(profile).replace(/\.$/, '')}</h1>
          <button class="button" onclick={(event) => pane.follow({ view: 'compare', tab: 'profile' }, event)}>
            Compare…
          </button>
          <PinButton target={pinOfProfile(profile)} />
        </div>
        {#each profile.notCollected as gap (gap)}<p class="dim">{gap}</p>{/each}
        {#each Map.groupBy(profile.changes, ({ area }) => area) as [area, changes] (area)}
          <Section title={AREAS[area]}><ProfileChanges {changes} /></Section>
        {/each}
      </div>
    </div>
  {/snippet}
</Loaded>

<style>
  .page {
    display: grid;
    grid-template-columns: minmax(0, 480px) minmax(0, 1000px);
    align-content: start;
    gap: 24px 32px;
    height: 100%;
    padding: 18px 26px 26px;
  }
  h1 {
    font-size: 15px;
    line-height: 28px;
  }
  .head {
    flex-wrap: wrap;
    margin-bottom: 6px;
  }
  .head h1 {
    flex-basis: 220px;
  }
  dl {
    margin-top: 6px;
    row-gap: 6px;
  }
  @container (width < 960px) {
    .page {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
