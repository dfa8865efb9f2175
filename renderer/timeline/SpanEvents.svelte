<script lang="ts">
  import type { TimeRange } from '#analyzer/timeline/entry.ts';
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import Split from '../ui/Split.svelte';
  import EntryDetail from './EntryDetail.svelte';
  import EntryList from './EntryList.svelte';
  import type { Dating } from './times.ts';

  const { span, dating }: { span: TimeRange; dating: Dating } = $props();

  const { report } = getSnapshot();
  const found = load(() => api.spanEvents(report.id, span));
  let openId = $state<number | null>(null);
  const open = $derived(openId === null ? undefined : found.value?.events[openId]);
</script>

{#snippet detail()}
  {#if open}<EntryDetail entry={open} {dating} onclose={() => (openId = null)} />{/if}
{/snippet}

<Loaded from={found} what="the events">
  {#snippet children({ events, total })}
    {#if total === 0}
      <Notice title="This snapshot has no event in that span">
        <p>A cluster keeps events for three hours by default, so that says little about what happened.</p>
      </Notice>
    {:else}
      <Split second={open && detail} firstSize={58} stackBelow={640}>
        {#snippet first()}
          <div class="column">
            {#if total > events.length}
              <p class="dim" role="status">
                The first {events.length.toLocaleString('en-US')} of {total.toLocaleString('en-US')}. Select a shorter
                span for the others.
              </p>
            {/if}
            <div class="grow">
              <EntryList
                label="Events of the span"
                ids={[...events.keys()]}
                entryOf={(id) => events[id]}
                from={span.from}
                {dating}
                {openId}
                onopen={(id) => (openId = id)}
              />
            </div>
          </div>
        {/snippet}
      </Split>
    {/if}
  {/snippet}
</Loaded>

<style>
  .column > p {
    padding: 4px 14px;
    border-bottom: 1px solid var(--line);
  }
</style>
