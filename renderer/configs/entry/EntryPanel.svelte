<script lang="ts">
  import type { Snippet } from 'svelte';
  import { describeAttribute, type EntryComparison } from '#analyzer/machine-config/compare-entry.ts';
  import { FORMAT_TITLES } from '#analyzer/machine-config/terms/formats.ts';
  import Badge from '../../ui/Badge.svelte';
  import DiffRows from '../../ui/DiffRows.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Terms from './Terms.svelte';

  interface Props {
    title: string;
    comparison: EntryComparison;
    /** Without them, one side is shown. */
    sides?: [string, string];
    /** Set if a side lacks the entry, so that its attributes are no change of their own. */
    isOneSided?: boolean;
    find?: string;
    onleave?: (by: -1 | 1) => void;
    /** Lines below the title. */
    children?: Snippet;
    actions?: Snippet;
  }

  const { title, comparison, sides, isOneSided = false, find, onleave, children, actions }: Props = $props();

  const { format, attributes, notes, terms, rows } = $derived(comparison);
  let width = $state(Infinity);
  /** In half a window, the diff comes before what is said about it. */
  const isNarrow = $derived(width < 680 && sides !== undefined && onleave !== undefined && rows.length > 0);
  let isUnfolded = $state(false);
</script>

<div class="column" bind:offsetWidth={width}>
  <header>
    <div class="title">
      <h2 class="mono wrap">{title}</h2>
      {#each attributes as attribute (attribute.name)}
        {#if !isOneSided && attribute.before !== attribute.after}
          <Badge health="warn" text={describeAttribute(attribute)} />
        {:else}
          <span class="dim">{attribute.name} {attribute.after ?? attribute.before}</span>
        {/if}
      {/each}
      {#if format !== 'text' && rows.length > 0}<span class="dim">{FORMAT_TITLES[format]}</span>{/if}
      {#if isNarrow}
        <button class="link more" aria-expanded={isUnfolded} onclick={() => (isUnfolded = !isUnfolded)}>
          {isUnfolded ? 'Less' : terms.length > 0 ? 'Origin and what changed' : 'Origin and more'}
        </button>
      {/if}
    </div>
    {#if !isNarrow || isUnfolded}
      {@render children?.()}
      {#if terms.length > 0}<Terms {terms} />{/if}
    {/if}
  </header>
  {#if sides && (notes.before || notes.after)}
    <p class="notes dim"><span>{notes.before}</span><span>{notes.after}</span></p>
  {/if}
  <div class="grow">
    {#if rows.length > 0}
      <DiffRows
        {rows}
        leftTitle={sides?.[0]}
        rightTitle={sides?.[1]}
        {format}
        initialQuery={find}
        {onleave}
        {actions}
      />
    {:else}
      <Notice
        title={(sides ? null : notes.after) ??
          (notes.before || notes.after ? 'There is no text to compare' : 'It has no contents')}
      >
        <div class="row">
          {@render actions?.()}
          {#if onleave}<button class="button" onclick={() => onleave(1)}>Next change</button>{/if}
        </div>
      </Notice>
    {/if}
  </div>
</div>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    padding: 8px 14px;
    border-bottom: 1px solid var(--line);
  }
  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 2px 12px;
  }
  .more {
    margin-left: auto;
  }
  h2 {
    font-size: 13px;
    font-weight: 600;
  }
  .notes {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 28px;
    padding: 8px 14px;
    border-bottom: 1px solid var(--line);
  }
</style>
