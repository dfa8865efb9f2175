<script lang="ts">
  import { quoteActs } from '#analyzer/audit/quotation.ts';
  import { describeAct, describeLogs, NO_ACTS, requestsAbout } from '#analyzer/audit/trail.ts';
  import type { ObjectRef } from '#analyzer/manifests/refs.ts';
  import { citeLine } from '#analyzer/objects/citation.ts';
  import { capitalised, counted } from '#analyzer/text/words.ts';
  import type { ObjectAnswers } from '#electron/service/resources/answers.ts';
  import PinButton from '../casework/PinButton.svelte';
  import { showTime } from '../state/clock.svelte.ts';
  import { getPane } from '../state/context.ts';
  import CitationLink from '../ui/CitationLink.svelte';
  import Section from '../ui/Section.svelte';
  import ShowMore from './ShowMore.svelte';

  const { ref, changes }: { ref: ObjectRef; changes: NonNullable<ObjectAnswers['changes']> } = $props();

  const pane = getPane();
  const { acts, logs, gaps } = $derived(changes);
  let limit = $state(5);
</script>

<Section title="Who changed it">
  {#snippet action()}
    <button class="link" onclick={(event) => pane.follow({ view: 'audit', filter: requestsAbout(ref) }, event)}>
      All its requests
    </button>
    {#if acts.length > 0}<PinButton target={() => ({ kind: 'answer', ...quoteActs(acts, ref), object: ref })} />{/if}
  {/snippet}
  {#if acts.length > 0}
    <ul class="card">
      {#each acts.slice(0, limit) as act, position (position)}
        <li class="row">
          <span class="grow wrap">
            {capitalised(describeAct(act))}{act.earlier > 0 ? `, after ${counted(act.earlier, 'earlier write')}` : ''}
          </span>
          <CitationLink citation={citeLine(act.source, act.line)} text={showTime(act.at, 'second')} />
        </li>
      {/each}
    </ul>
    <ShowMore bind:limit length={acts.length} />
  {/if}
  <p class="dim">{acts.length > 0 ? 'From' : NO_ACTS} {describeLogs(logs, showTime)}. {gaps.join(' ')}</p>
</Section>

<style>
  ul {
    margin-bottom: 5px;
  }
  li {
    padding-block: 5px;
  }
</style>
