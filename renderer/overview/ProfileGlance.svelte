<script lang="ts">
  import { glanceAt, subjectOf } from '#analyzer/profile/profile-text.ts';
  import { api } from '../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';
  import Section from '../ui/Section.svelte';

  const snapshot = getSnapshot();
  const pane = getPane();
  const profile = load(() => api.clusterProfile(snapshot.report.id));
</script>

{#snippet action()}
  <button class="link" onclick={(event) => pane.follow({ view: 'health', page: 'profile' }, event)}>Profile</button>
{/snippet}

<Loaded from={profile} what="the profile">
  {#snippet children(profile)}
    {const { facts, changes } = $derived(glanceAt(profile))}
    {#if facts.length > 0}
      <Section title="Cluster" {action}>
        <dl class="facts">
          {#each facts as [label, value] (label)}
            <dt>{label}</dt>
            <dd>{value}</dd>
          {/each}
        </dl>
      </Section>
    {/if}
    {#if changes.length > 0}
      <Section title="Not default · {profile.changes.length}">
        <ul>
          {#each changes as change (change)}
            {const subject = $derived(snapshot.withShortNames(subjectOf(change)))}
            <li class="row">
              <span class="clip">
                {#if change.evidence.object}<ObjectLink ref={change.ref} text={subject} />{:else}{subject}{/if}
              </span>
              <span class="dim">{change.isCertain ? '' : 'probably '}{change.action}</span>
            </li>
          {/each}
        </ul>
      </Section>
    {/if}
  {/snippet}
</Loaded>

<style>
  li .dim {
    flex: none;
  }
  li + li {
    margin-top: 3px;
  }
</style>
