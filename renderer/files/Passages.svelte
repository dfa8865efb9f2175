<script lang="ts">
  import { VList, type VListHandle } from 'virtua/svelte';
  import { messageOf } from '#analyzer/text/words.ts';
  import type { ShownPassage } from '#electron/service/imports/pastes.ts';
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { navigation } from '../state/navigation.svelte.ts';
  import { snapshotsChanged } from '../state/revisions.svelte.ts';
  import Badge from '../ui/Badge.svelte';

  const { passages, source, at }: { passages: ShownPassage[]; source: string; at?: number } = $props();

  const { report } = getSnapshot();
  let list = $state<VListHandle>();
  let error = $state('');

  const shown = $derived(passages.filter(({ lead, block }) => block || lead.trim()));
  const snapshots = $derived(
    [...new Map(passages.map(({ snapshot }) => [snapshot.id, snapshot])).values()].sort((a, b) => a.number - b.number),
  );
  const isOwn = ({ snapshot }: ShownPassage): boolean => snapshot.id === report.id;

  $effect(() => {
    list?.scrollToIndex(
      Math.max(
        0,
        shown.findIndex((passage) => (at === undefined ? isOwn(passage) : passage.end > at)),
      ),
    );
  });

  /** Blank text after a passage goes with it, so that no snapshot is left holding nothing but that. */
  async function move(passage: ShownPassage, targetId: string): Promise<void> {
    const end = shown[shown.indexOf(passage) + 1]?.start ?? passages.at(-1)?.end ?? passage.end;
    const start = passage === shown[0] ? 0 : passage.start;
    try {
      const receiver = await api.movePassage(report.id, source, { start, end }, targetId || null);
      const survives = (await api.getCase(report.caseId)).snapshots.some(({ id }) => id === report.id);
      navigation.openSnapshot(report.caseId, survives ? report.id : receiver.id, [
        { view: 'paste', source, at: start },
      ]);
      snapshotsChanged();
    } catch (reason) {
      error = messageOf(reason);
    }
  }
</script>

<div class="column">
  {#if error}<p class="toolbar toned" role="alert" data-health="bad">{error}</p>{/if}
  <div class="grow">
    <VList
      bind:this={list}
      data={shown}
      getKey={({ start }) => start}
      role="list"
      aria-label="Pasted text"
      tabindex={0}
    >
      {#snippet children(passage)}
        {const { lead, block, snapshot } = $derived(passage)}
        <div class={['passage', { own: isOwn(passage) }]} role="listitem">
          <div class="owner">
            <select
              aria-label="Snapshot of {block?.label ?? 'this text'}"
              value={snapshot.id}
              onchange={({ currentTarget }) => move(passage, currentTarget.value)}
            >
              {#each snapshots as { id, number } (id)}<option value={id}>Snapshot {number}</option>{/each}
              <option value="">New snapshot</option>
            </select>
            {#if !isOwn(passage)}
              <button class="link" onclick={() => navigation.openSnapshot(report.caseId, snapshot.id)}>
                Open snapshot {snapshot.number}
              </button>
            {/if}
          </div>
          <div class="text">
            {#if lead.trim()}<pre class="wrap dim">{lead.replace(/^\s*\n|\s+$/g, '')}</pre>{/if}
            {#if block}
              <div class="card">
                <p class="heading"><Badge health={isOwn(passage) ? 'busy' : 'unknown'} text={block.label} /></p>
                {#if block.form === 'table' && block.text.trim().includes('\n')}
                  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the arrow keys scroll it) -->
                  <pre class="scroll" tabindex="0">{block.text.trimEnd()}</pre>
                {:else}
                  <pre class="wrap">{block.text.trimEnd()}</pre>
                {/if}
              </div>
            {/if}
          </div>
        </div>
      {/snippet}
    </VList>
  </div>
</div>

<style>
  .passage {
    display: grid;
    grid-template-columns: 124px minmax(0, 1fr);
    gap: 14px;
    padding: 8px 16px 8px 14px;
    border-left: 3px solid transparent;
    background: var(--side);
  }
  .own {
    border-color: var(--accent);
    background: var(--bg);
  }
  .owner {
    position: sticky;
    top: 8px;
    display: grid;
    align-self: start;
    gap: 4px;
    font-size: 12px;
  }
  .text {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .card > pre {
    max-height: 420px;
    overflow: auto;
  }
  .heading {
    padding-block: 4px;
    background: var(--raise);
  }
</style>
