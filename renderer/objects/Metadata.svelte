<script lang="ts">
  import type { ObjectRef } from '#analyzer/manifests/refs.ts';
  import { getPane } from '../state/context.ts';
  import Section from '../ui/Section.svelte';
  import LongText from './LongText.svelte';
  import ShowMore from './ShowMore.svelte';

  interface Props {
    ref: ObjectRef;
    labels: Record<string, string>;
    annotations: Record<string, string>;
  }

  const { ref, labels, annotations }: Props = $props();

  const pane = getPane();
  let limit = $state(6);
  const kind = $derived({ group: ref.group, kind: ref.kind });
  const selectors = $derived(Object.entries(labels).map(([key, value]) => `${key}=${value}`));
  const notes = $derived(Object.entries(annotations));
</script>

{#if selectors.length > 0}
  <Section title="Labels">
    <ul class="labels">
      {#each selectors as selector (selector)}
        <li>
          <button
            class="wrap"
            title="List each {ref.kind} with this label"
            onclick={(event) => pane.follow({ view: 'resources', kind, labels: selector }, event)}
          >
            {selector}
          </button>
        </li>
      {/each}
    </ul>
  </Section>
{/if}
{#if notes.length > 0}
  <Section title="Annotations">
    <ul class="notes">
      {#each notes.slice(0, limit) as [key, value] (key)}
        <li><span class="dim wrap">{key}:</span> <LongText text={value.trim()} length={120} /></li>
      {/each}
    </ul>
    <ShowMore bind:limit length={notes.length} />
  </Section>
{/if}

<style>
  ul {
    display: flex;
    gap: 4px;
    font-size: 12px;
  }
  .labels {
    flex-wrap: wrap;
  }
  .notes {
    flex-direction: column;
  }
  .labels button {
    padding: 2px 7px;
    border: 1px solid var(--line);
    border-radius: 4px;
    background: var(--raise);
  }
  .labels button:hover {
    border-color: var(--accent);
  }
</style>
