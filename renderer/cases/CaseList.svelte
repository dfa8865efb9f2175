<script lang="ts">
  import type { ListedCase } from '../../electron/service/cases.ts';
  import DropTargets from '../shell/DropTargets.svelte';
  import ImportButtons from '../shell/ImportButtons.svelte';
  import PasteTarget from '../shell/PasteTarget.svelte';
  import TopBar from '../shell/TopBar.svelte';
  import { api } from '../state/api.svelte.ts';
  import { load } from '../state/loading.svelte.ts';
  import { revisions } from '../state/revisions.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import CaseRow from './CaseRow.svelte';
  import Welcome from './Welcome.svelte';

  const cases = load(() => (void revisions.library, api.listCases()));
  let filter = $state('');

  function matches({ name, snapshots }: ListedCase): boolean {
    const texts = [
      name,
      ...snapshots.flatMap(({ label, headline }) => [label, headline?.version, headline?.finding?.title]),
    ];
    return texts.join(' ').toLowerCase().includes(filter.trim().toLowerCase());
  }
</script>

<!-- The command line may have imported something meanwhile. -->
<svelte:window onfocus={cases.reload} />

<div class="column">
  <TopBar>
    <strong class="grow">Cases</strong>
    {#if cases.value?.length}
      <input type="search" aria-label="Filter cases" placeholder="Filter cases" bind:value={filter} />
      <ImportButtons />
    {/if}
  </TopBar>
  <main class="grow scroll">
    <Loaded from={cases} what="your cases">
      {#snippet children(all)}
        {#if all.length === 0}
          <Welcome />
        {:else}
          <div class="page">
            <ul class="card" aria-label="Cases">
              {#each all.filter(matches) as record (record.id)}
                <CaseRow {record} onchange={cases.reload} />
              {:else}
                <li class="dim">No case matches “{filter}”.</li>
              {/each}
            </ul>
            <p class="dim">
              Drop an archive, a folder or files anywhere, or paste text with Ctrl+V, to make a new case.
            </p>
          </div>
        {/if}
      {/snippet}
    </Loaded>
  </main>
</div>
<DropTargets />
<PasteTarget />

<style>
  input {
    width: 240px;
  }
  .page {
    max-width: 1080px;
    margin: 0 auto;
    padding: 24px;
  }
  p {
    margin-top: 16px;
    text-align: center;
  }
</style>
