<script lang="ts">
  import { stepsInOrder, type Finding } from '../../analyzer/diagnosis/finding.ts';
  import { cutAround } from '../../analyzer/text/excerpt.ts';
  import { counted } from '../../analyzer/text/words.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';

  const { chain }: { chain: Finding['chain'] } = $props();

  const [NAMED, QUOTED_LENGTH] = [3, 220];
  const pane = getPane();
  const snapshot = getSnapshot();
</script>

<ol class="card">
  {#each stepsInOrder(chain) as { step, depth } (step)}
    {const { objects, count, state, health, evidence, isHeld } = $derived(step)}
    <li style:padding-left="{12 + depth * 18}px">
      <p class="names">
        {#if depth > 0}<span class="dim" aria-hidden="true">└</span>{/if}
        <span class="dim">{objects[0]?.kind}</span>
        {#each objects.slice(0, NAMED) as ref (ref)}
          {#if isHeld}<ObjectLink {ref} text={snapshot.shortName(ref)} />{:else}<span>{ref.name}</span>{/if}
        {/each}
        {#if count > NAMED}<span class="dim">and {counted(count - NAMED, 'other')}</span>{/if}
        {#if state}<Badge {health} text={state} />{/if}
      </p>
      {#if evidence}
        {const { text, highlight } = $derived(cutAround(evidence.text, evidence.highlight, QUOTED_LENGTH))}
        {const [start, end] = $derived(highlight ?? [0, 0])}
        <button
          class={['quote mono', { indented: depth > 0 }]}
          title="Open it where it stands"
          onclick={() => pane.showBeside({ view: 'source', source: evidence.source, evidence })}
        >
          {text.slice(0, start)}{#if end > start}<mark>{text.slice(start, end)}</mark>{/if}{text.slice(end)}
        </button>
      {/if}
    </li>
  {/each}
</ol>

<style>
  .names {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 2px 8px;
    overflow-wrap: anywhere;
  }
  .quote {
    display: block;
    height: auto;
    margin-top: 3px;
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .quote:hover {
    text-decoration: underline;
  }
  .indented {
    margin-left: 18px;
  }
</style>
