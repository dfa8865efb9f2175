<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import Folder from '@lucide/svelte/icons/folder';
  import type { FolderEntry } from '#analyzer/objects/tables/folders.ts';
  import { counted, formatBytes } from '#analyzer/text/words.ts';
  import { api } from '../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Command from '../ui/Command.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import SectionTabs from '../ui/SectionTabs.svelte';
  import Table from '../ui/Table.svelte';
  import type { Column } from '../ui/table.ts';
  import type { FilesRoute } from './route.ts';

  const { route }: { route: FilesRoute } = $props();

  const CONTENTS = { manifest: 'YAML or JSON', log: 'Text', binary: 'Binary' };

  const { report } = getSnapshot();
  const pane = getPane();
  let text = $derived(route.text ?? '');
  const path = $derived(route.path ?? '');
  const listing = load(() => api.browseFiles(report.id, path, text));
  const folder = $derived(listing.value?.folder ?? '');
  const steps = $derived(folder.split('/').slice(0, -1));
  const chosen = $derived(listing.value?.entries.find((entry) => entry.path === path && entry.role !== 'folder'));

  const columns: Column<FolderEntry>[] = [
    { title: 'Name', width: 200, grow: 1, text: ({ name }) => name, cell: nameCell },
    {
      title: 'Holds',
      width: 116,
      dropOrder: 1,
      text: ({ role, files, size }) => (role === 'folder' ? counted(files, 'file') : size ? CONTENTS[role] : 'Nothing'),
    },
    { title: 'Size', width: 92, text: ({ size }) => formatBytes(size), sortBy: ({ size }) => -size },
  ];

  function enter(target: string): void {
    text = '';
    pane.show({ view: 'files', path: target });
  }

  function open(entry: FolderEntry): void {
    if (entry.role === 'folder' || entry.role === 'binary') return enter(entry.path);
    // So that going back returns to what was found.
    if (text !== (route.text ?? '')) pane.show({ view: 'files', path: folder, text });
    pane.showBeside({ view: 'source', source: entry.path });
  }

  function onkeydown({ key, target }: KeyboardEvent): void {
    if (key === 'Backspace' && folder && !(target instanceof HTMLInputElement)) enter(folderAt(steps.length - 1));
  }

  const folderAt = (depth: number): string => steps.slice(0, depth).reduce((start, step) => `${start}${step}/`, '');
  const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;
</script>

{#snippet nameCell({ name, role }: FolderEntry)}
  <span class="row">
    <span class="icon dim">
      {#if role === 'folder'}<Folder size={14} />{:else}<FileText size={14} />{/if}
    </span>
    <span class="clip end"><bdi>{name}</bdi></span>
  </span>
{/snippet}

<!-- svelte-ignore a11y_no_static_element_interactions (the key comes from the table inside) -->
<div class="column" {onkeydown}>
  <div class="toolbar">
    <SectionTabs view="files" />
    <div class="steps" role="group" aria-label="Folder">
      {#each ['All files', ...steps] as step, depth (depth)}
        {#if depth > 0}<span class="dim" aria-hidden="true">/</span>{/if}
        {#if depth === steps.length}<h1 class="clip" title={step}>{step}</h1>{:else}
          <button class="link clip" title={step} onclick={() => enter(folderAt(depth))}>{step}</button>
        {/if}
      {/each}
    </div>
    <input
      type="search"
      aria-label="Find files by path"
      placeholder="Find by path, in all folders below"
      bind:value={text}
    />
  </div>
  <div class="grow">
    <Loaded from={listing} what="the files">
      {#snippet children({ entries })}
        {#if entries.length === 0}
          <Notice title={text ? `No path here holds “${text}”` : 'This snapshot has no such folder'} />
        {:else}
          <Table label="Files" rows={entries} {columns} filter="" onopen={open} />
        {/if}
      {/snippet}
    </Loaded>
  </div>
  {#if chosen}
    <footer>
      {#if chosen.role === 'binary'}
        <p class="wrap">{chosen.name} is not text. This writes it out:</p>
        <Command command="casebook cat {quoted(chosen.path)} --case CASE > FILE" />
      {:else}
        <button class="link wrap" onclick={() => open(chosen)}>Open {chosen.name}</button>
      {/if}
    </footer>
  {:else if listing.value && listing.value.total > listing.value.entries.length}
    <footer class="dim">
      The first {listing.value.entries.length.toLocaleString('en-US')} of {listing.value.total.toLocaleString('en-US')}.
      Type more of the path to find the others.
    </footer>
  {/if}
</div>

<style>
  .steps {
    display: flex;
    flex: 1 1 240px;
    flex-wrap: wrap;
    gap: 0 6px;
    min-width: 0;
  }
  h1 {
    font-size: inherit;
  }
  .steps .clip {
    max-width: 260px;
  }
  input {
    flex: 0 1 260px;
    min-width: 0;
  }
  .icon {
    display: grid;
    flex: none;
  }
  /* A long path loses its beginning, since its end tells files apart. */
  .end {
    direction: rtl;
  }
  footer {
    flex: none;
    padding: 8px 14px;
    border-top: 1px solid var(--line);
  }
</style>
