<script lang="ts" generics="Row extends { name: string }">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { getPane } from '../state/context.ts';
  import FilterBox from '../ui/FilterBox.svelte';
  import Split from '../ui/Split.svelte';
  import Table from '../ui/Table.svelte';
  import type { Column } from '../ui/table.ts';
  import type { HealthRoute } from './route.ts';

  interface Props {
    route: HealthRoute;
    noun: string;
    rows: Row[];
    columns: Column<Row>[];
    titleOf: (row: Row) => string;
    /** What the rows come to, in a sentence or two. */
    summary: Snippet;
    controls?: Snippet;
    detail: Snippet<[Row]>;
    /** Stands in place of a table without rows. */
    empty?: Snippet;
  }

  const { route, noun, rows, columns, titleOf, summary, controls, detail, empty }: Props = $props();

  const pane = getPane();
  let filter = $state('');
  const opened = $derived(rows.find(({ name }) => name === route.open));
</script>

{#snippet first()}
  <div class="column">
    <div class="toolbar">
      <div class="summary">{@render summary()}</div>
      {@render controls?.()}
      <FilterBox {noun} count={rows.length} bind:value={filter} />
    </div>
    <div class="grow">
      {#if rows.length === 0}
        {@render empty?.()}
      {:else}
        <Table
          label="{noun}s"
          {rows}
          {columns}
          {filter}
          open={route.open}
          onopen={({ name }) => pane.show({ ...route, open: name })}
        />
      {/if}
    </div>
  </div>
{/snippet}

{#snippet second()}
  {#if opened}
    <section class="column" aria-label="Details">
      <header class="toolbar">
        <h2 class="grow wrap">{titleOf(opened)}</h2>
        <button class="icon-button" aria-label="Close details" onclick={() => pane.show({ ...route, open: undefined })}>
          <X size={14} />
        </button>
      </header>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <div class="grow scroll body" tabindex="0">{@render detail(opened)}</div>
    </section>
  {/if}
{/snippet}

<Split {first} second={opened ? second : undefined} firstSize={58} stackBelow={800} />

<style>
  .summary {
    flex-basis: 100%;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 14px;
  }
  .body {
    padding: 14px 16px 24px;
  }
</style>
