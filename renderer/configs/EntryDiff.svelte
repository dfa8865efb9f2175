<script lang="ts">
  import type { ConfigPair } from '../../analyzer/cluster/configs.ts';
  import { KINDS, refTo } from '../../analyzer/cluster/objects.ts';
  import type { ConfigChange, EntryLabel } from '../../analyzer/machine-config/diff.ts';
  import { titleOfEntry } from '../../analyzer/machine-config/wording.ts';
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import DiffRows from '../ui/DiffRows.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';

  const { pair, entry, revealed }: { pair: ConfigPair; entry: ConfigChange | EntryLabel; revealed: boolean } = $props();

  const { report } = getSnapshot();
  const comparison = load(() => api.compareConfigEntry(report.id, pair.from, pair.to, entry.key, revealed));
  const change = $derived('change' in entry ? entry : null);
</script>

<Loaded from={comparison} what="this entry">
  {#snippet children({ attributes, notes, rows })}
    <div class="column">
      <header class="toolbar">
        <h2 class="mono wrap">{titleOfEntry(entry)}</h2>
        <span class="dim">{change?.change}</span>
        {#each attributes as { name, before, after } (name)}
          {#if change?.change === 'modified' && before !== after}
            <Badge health="warn" text="{name} {before ?? 'unset'} → {after ?? 'unset'}" />
          {:else}
            <span class="dim">· {name} {after ?? before}</span>
          {/if}
        {/each}
        {#if change?.source}<span class="dim">· from <ObjectLink ref={refTo(KINDS.config, change.source)} /></span>{/if}
      </header>
      {#if notes.before || notes.after}
        <p class="notes dim"><span>{notes.before}</span><span>{notes.after}</span></p>
      {/if}
      <div class="grow">
        {#if rows.length > 0}
          <DiffRows {rows} leftTitle={pair.from} rightTitle={pair.to} />
        {:else}
          <Notice title={notes.before || notes.after ? 'There is no text to compare' : 'It has no contents'} />
        {/if}
      </div>
    </div>
  {/snippet}
</Loaded>

<style>
  header {
    gap: 2px 6px;
  }
  h2 {
    margin-right: 4px;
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
