<script lang="ts">
  import { KINDS } from '#analyzer/manifests/refs.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import Section from '../ui/Section.svelte';

  const { held } = getSnapshot().report;
  const pane = getPane();
  const questions = [
    { holding: 'routes' as const, kind: KINDS.route, text: 'Why does a Route give 503?' },
    { holding: 'claims' as const, kind: KINDS.claim, text: 'Why is a claim pending?' },
  ].filter(({ holding }) => held.includes(holding));
</script>

{#if questions.length > 0}
  <Section title="Trace">
    {#each questions as { kind, text } (text)}
      <p><button class="link" onclick={(event) => pane.follow({ view: 'resources', kind }, event)}>{text}</button></p>
    {/each}
  </Section>
{/if}
