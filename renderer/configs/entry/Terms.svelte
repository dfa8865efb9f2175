<script lang="ts">
  import type { Term } from '#analyzer/machine-config/terms/term.ts';
  import { valuesOfTerm } from '#analyzer/machine-config/wording.ts';

  const { terms }: { terms: Term[] } = $props();

  const MOST_SHOWN = 200;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (It scrolls, so the keyboard must reach it.) -->
<ul class="card mono" aria-label="What changed" tabindex="0">
  {#each terms.slice(0, MOST_SHOWN) as term, position (position)}
    {const { before, after } = $derived(valuesOfTerm(term))}
    <li>
      <span class="wrap">{term.name}</span>
      <span class="wrap values">
        {#if term.change === 'added'}<span class="dim">added</span>{/if}
        {#if before !== null}<span class="toned" data-health="bad">{before}</span> →{/if}
        {#if after !== null}<span class="toned" data-health="ok">{after}</span>{/if}
        {#if term.change === 'removed'}<span class="dim">removed</span>{/if}
        {#if term.change === 'modified' && after === null && term.noun !== 'detail'}<span class="dim">
            changed
          </span>{/if}
      </span>
    </li>
  {/each}
  {#if terms.length > MOST_SHOWN}<li class="dim">and {terms.length - MOST_SHOWN} more, in the text below</li>{/if}
</ul>

<style>
  ul {
    max-height: min(26vh, 230px);
    margin-top: 6px;
    overflow: auto;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    column-gap: 24px;
    padding-block: 5px;
  }
  .values {
    margin-left: auto;
    white-space: normal;
  }
</style>
