<script lang="ts">
  import { TREND_WORDS, type ComparedPart } from '#analyzer/compare/comparison.ts';
  import { isNotable } from '#analyzer/compare/rows.ts';
  import type { Pair } from '#analyzer/compare/side.ts';
  import type { ObjectRef } from '#analyzer/manifests/refs.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import type { Route } from '../state/routes.ts';
  import Badge from '../ui/Badge.svelte';
  import Section from '../ui/Section.svelte';
  import { configDiffRoute, type Side } from './sides.ts';
  import { healthOfChange } from './tones.ts';

  interface Props {
    title: string;
    part: ComparedPart;
    sides: Pair<Side>;
    objectRoute: (open: ObjectRef, against?: ObjectRef) => Route;
  }

  const { title, part, sides, objectRoute }: Props = $props();

  const [FIRST_ROWS, MORE_ROWS] = [8, 100];
  const pane = getPane();
  const snapshot = getSnapshot();
  const notable = $derived(part.rows.filter(isNotable));
  const ordered = $derived([...notable, ...part.rows.filter((row) => !isNotable(row))]);
  let shown = $derived(Math.min(notable.length, FIRST_ROWS));
  const hidden = $derived(Math.max(0, ordered.length - shown));
  const rest = $derived(
    shown < notable.length
      ? `${hidden} more`
      : shown === 0
        ? `No change in any of ${hidden}`
        : `No change in ${hidden} more`,
  );
</script>

<Section {title}>
  {#if part.lacking}
    <p class="dim">{part.lacking}</p>
  {:else}
    <ul class="card">
      {#each ordered.slice(0, shown) as { name, trend, before, after, differences, configs } (name)}
        {const ref = $derived((before ?? after)?.ref)}
        <li class="compared">
          <span><Badge health={healthOfChange(trend)} text={TREND_WORDS[trend]} /></span>
          <span class="clip">
            <button
              class="link"
              title="Show how {name} differs"
              onclick={(event) => ref && pane.follow(objectRoute(ref, after?.ref), event)}
            >
              {snapshot.withShortNames(name)}
            </button>
          </span>
          <div class="what">
            {#if before && before.state !== after?.state}
              <span class="toned" data-health={before.health}>{before.state}</span>
              {after ? '→' : ''}
            {/if}
            {#if after}<span class="toned" data-health={after.health}>{after.state}</span>{/if}
            {#each differences as difference (difference.field)}
              <span class="dim">· {difference.field} {difference.before} → {difference.after}&#32;</span>
            {/each}
          </div>
          {#if configs}
            <button class="link" onclick={(event) => pane.follow(configDiffRoute(sides, configs), event)}>
              Diff configs
            </button>
          {/if}
        </li>
      {/each}
      {#if hidden > 0}
        <li class="row">
          <span class="dim">{rest}</span>
          <button class="link" aria-label="Show more {title.toLowerCase()}" onclick={() => (shown += MORE_ROWS)}>
            Show
          </button>
        </li>
      {/if}
    </ul>
  {/if}
</Section>

<style>
  .compared {
    display: grid;
    grid-template-columns: 104px minmax(0, 1fr) minmax(0, 3fr) 76px;
    align-items: start;
    gap: 2px 8px;
    padding-block: 5px;
  }
  .what {
    overflow-wrap: anywhere;
  }
  @container (width < 700px) {
    .compared {
      grid-template-columns: 104px minmax(0, 1fr) 76px;
    }
    .what {
      grid-area: 2 / 1 / auto / -1;
    }
  }
</style>
