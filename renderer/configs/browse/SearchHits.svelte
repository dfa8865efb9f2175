<script lang="ts">
  import type { ConfigHit } from '#analyzer/machine-config/browse.ts';
  import { counted } from '#analyzer/text/words.ts';
  import { api } from '../../state/api.svelte.ts';
  import { getSnapshot } from '../../state/context.ts';
  import { load } from '../../state/loading.svelte.ts';
  import Loaded from '../../ui/Loaded.svelte';
  import Notice from '../../ui/Notice.svelte';
  import EntryRow from '../entry/EntryRow.svelte';

  const { query, revealed, onopen }: { query: string; revealed: boolean; onopen: (hit: ConfigHit) => void } = $props();

  const { report } = getSnapshot();
  const loading = load(() => api.searchConfigs(report.id, query, revealed));
  let opened = $state.raw<ConfigHit>();
</script>

<Loaded from={loading} what="the matches">
  {#snippet children({ hits, truncated })}
    {#if hits.length === 0}
      <Notice title="No config holds that text">
        {#if !revealed}<p>Hidden secrets are not searched.</p>{/if}
      </Notice>
    {:else}
      <h2 class="label">{truncated ? 'The first ' : ''}{counted(hits.length, 'match', 'matches')}</h2>
      <ul aria-label="Matches">
        {#each hits as hit (hit)}
          <EntryRow entry={hit} isSelected={hit === opened} detail={hit.text} onselect={() => onopen((opened = hit))}>
            {#snippet after()}
              <span class="dim count" title={hit.configs.join('\n')}>{counted(hit.configs.length, 'config')}</span>
            {/snippet}
          </EntryRow>
        {/each}
      </ul>
    {/if}
  {/snippet}
</Loaded>

<style>
  h2 {
    padding: 12px 14px 5px;
  }
  .count {
    font-size: 11px;
  }
</style>
