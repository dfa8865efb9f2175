<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import { tick, type Snippet } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { fieldAtLine } from '#analyzer/manifests/locate-field.ts';
  import { foldEnds, visibleLines } from '#analyzer/objects/tables/yaml-folds.ts';
  import { splitLines } from '#analyzer/text/decode.ts';
  import { formatFieldPath } from '#analyzer/text/json.ts';
  import { counted } from '#analyzer/text/words.ts';
  import CodeLine from '../ui/CodeLine.svelte';

  interface Props {
    yaml: string;
    /** Further controls. */
    children: Snippet;
    /** What can be done with the field on the chosen line. */
    ofField: Snippet<[field: (string | number)[]]>;
  }

  const { yaml, children: controls, ofField }: Props = $props();

  const LONGEST_SHOWN = 2000;
  const BEFORE_MATCH = 200;
  const DEEPEST_HANG = 24;

  let query = $state('');
  let list = $state<VListHandle>();
  const lines = $derived(splitLines(yaml));
  const ends = $derived(foldEnds(lines));
  // Positions mean nothing in another text, so these start afresh with each.
  let folded = $derived(lines && new Set<number>());
  let unabridged = $derived(lines && new Set<number>());
  const visible = $derived(visibleLines(ends, folded));
  const wanted = $derived(query.toLowerCase());
  const matches = $derived(
    wanted ? lines.flatMap((line, at) => (line.toLowerCase().includes(wanted) ? [at] : [])) : [],
  );
  let current = $derived(matches.length > 0 ? 0 : -1);

  /** By a click, or by Find. */
  let chosen = $derived(matches[current]);
  const field = $derived(chosen === undefined ? [] : fieldAtLine(yaml, chosen));

  const lengthOf = (at: number): number => (ends[at] ?? 0) - at - 1;

  function toggle(at: number): void {
    folded = new Set(folded.has(at) ? [...folded].filter((other) => other !== at) : [...folded, at]);
  }

  /** Leaves the top level open, which shows the outline. */
  function foldAll(): void {
    folded = new Set(lines.flatMap((line, at) => (lengthOf(at) > 0 && /^[ -]/.test(line) ? [at] : [])));
  }

  async function goToMatch(by: number): Promise<void> {
    if (matches.length === 0) return;
    current = (current + by + matches.length) % matches.length;
    const target = matches[current] ?? 0;
    folded = new Set([...folded].filter((at) => at >= target || (ends[at] ?? 0) <= target));
    await tick();
    list?.scrollToIndex(visible.indexOf(target), { align: 'center' });
  }

  /** Of a very long line, the beginning or what surrounds the match. */
  function excerpt(line: string): string {
    const found = wanted ? line.toLowerCase().indexOf(wanted) : 0;
    if (found + wanted.length <= LONGEST_SHOWN) return line.slice(0, LONGEST_SHOWN);
    const start = Math.max(BEFORE_MATCH, found - BEFORE_MATCH);
    return `${line.slice(0, BEFORE_MATCH)} … ${line.slice(start, start + LONGEST_SHOWN - BEFORE_MATCH)}`;
  }
</script>

<div class="toolbar">
  <div class="row find">
    <input
      class="grow"
      type="search"
      aria-label="Find in YAML"
      placeholder="Find"
      value={query}
      oninput={({ currentTarget }) => ((query = currentTarget.value), goToMatch(0))}
      onkeydown={({ key, shiftKey }) => key === 'Enter' && goToMatch(shiftKey ? -1 : 1)}
    />
    {#if query}
      <span class="dim tally" role="status">{current < 0 ? 'No match' : `${current + 1} of ${matches.length}`}</span>
      <button class="icon-button" aria-label="Previous match" onclick={() => goToMatch(-1)}>
        <ChevronUp size={14} />
      </button>
      <button class="icon-button" aria-label="Next match" onclick={() => goToMatch(1)}>
        <ChevronDown size={14} />
      </button>
    {/if}
  </div>
  <button class="button" onclick={() => (folded.size > 0 ? (folded = new Set()) : foldAll())}>
    {folded.size > 0 ? 'Unfold all' : 'Fold all'}
  </button>
  {@render controls()}
</div>
<div class="grow mono" role="group" aria-label="YAML" style:--digits={String(lines.length).length}>
  <VList bind:this={list} data={visible} getKey={(at) => at} tabindex={0}>
    {#snippet children(at)}
      {const line = $derived(lines[at] ?? '')}
      {const isFolded = $derived(folded.has(at))}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (Find chooses a line too) -->
      <div class="line" aria-current={chosen === at ? 'location' : undefined} onclick={() => (chosen = at)}>
        <span class="number">{at + 1}</span>
        {#if lengthOf(at) > 0}
          <button
            class="fold"
            aria-label="Lines under line {at + 1}"
            aria-expanded={!isFolded}
            onclick={() => toggle(at)}
          >
            {#if isFolded}<ChevronRight size={13} />{:else}<ChevronDown size={13} />{/if}
          </button>
        {/if}
        <span class="text" style:--indent="{Math.min(DEEPEST_HANG, Math.max(0, line.search(/[^ -]/)) + 2)}ch">
          {#if unabridged.has(at)}<span class="wrap">{line}</span>{:else}
            <span class="wrap">
              <CodeLine words={[{ text: excerpt(line), changed: false }]} format="yaml" {query} />
            </span>
            {#if line.length > LONGEST_SHOWN}
              <button class="link" onclick={() => (unabridged = new Set([...unabridged, at]))}>
                Show all {counted(line.length, 'character')}
              </button>
            {/if}
          {/if}
          {#if isFolded}<span class="dim">… {counted(lengthOf(at), 'line')}</span>{/if}
        </span>
      </div>
    {/snippet}
  </VList>
</div>
{#if field.length > 0}
  <div class="toolbar chosen" role="group" aria-label="Chosen field">
    <code class="grow clip" title={formatFieldPath(field)}>{formatFieldPath(field)}</code>
    {@render ofField(field)}
  </div>
{/if}

<style>
  .chosen {
    min-height: 0;
    padding-block: 5px;
    border-top: 1px solid var(--line);
    border-bottom: 0;
    background: var(--raise);
  }
  .find {
    flex: 1 1 150px;
    gap: 2px;
  }
  .tally {
    flex: none;
    padding-left: 6px;
  }
  .line {
    display: grid;
    grid-template-columns: calc(var(--digits) * 1ch + 12px) 22px minmax(0, 1fr);
    padding-right: 12px;
  }
  .line[aria-current] {
    background: var(--accent-bg);
    box-shadow: inset 3px 0 var(--accent);
  }
  .number {
    color: var(--dim);
    text-align: right;
    user-select: none;
  }
  .fold {
    display: grid;
    place-items: center;
    height: 19px;
    color: var(--dim);
  }
  /* What wraps hangs under its key, so that indentation still shows the structure. */
  .text {
    grid-column: 3;
    padding-left: var(--indent);
    text-indent: calc(-1 * var(--indent));
  }
</style>
