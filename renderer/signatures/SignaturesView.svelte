<script lang="ts">
  import type { ListedSignature } from '../../electron/service/signatures.ts';
  import { api } from '../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import { snapshotsChanged } from '../state/revisions.svelte.ts';
  import FilterBox from '../ui/FilterBox.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Split from '../ui/Split.svelte';
  import type { Column } from '../ui/table.ts';
  import Table from '../ui/Table.svelte';
  import SharedFolders from './SharedFolders.svelte';
  import SignatureEditor from './SignatureEditor.svelte';

  /** `draft` is the text of a signature that is not saved yet. */
  const { open, draft }: { open?: string; draft?: string } = $props();

  const pane = getPane();
  const { findings, unchecked, signatureDigest } = getSnapshot().report;
  const list = load(async () => {
    const result = await api.listSignatures();
    if (result.digest !== signatureDigest) snapshotsChanged();
    return result;
  });
  let filter = $state('');

  /** Rows are known by `name`, which for a signature has to be its id. */
  type Row = ListedSignature & { title: string };
  const rows = $derived.by((): Row[] => {
    const words = filter.toLowerCase().split(/\s+/);
    return (list.value?.signatures ?? [])
      .filter(({ text }) => words.every((word) => text.toLowerCase().includes(word)))
      .map((signature) => ({ ...signature, name: signature.id, title: signature.name }))
      .sort((a, b) => Number(a.origin === 'built-in') - Number(b.origin === 'built-in'));
  });
  const opened = $derived(list.value?.signatures.find(({ id }) => id === open));
  const columns: Column<Row>[] = [
    { title: 'Failure', width: 260, grow: 3, text: ({ title }) => title },
    { title: 'Id', width: 220, grow: 2, dropOrder: 1, text: ({ id }) => id },
    { title: 'Area', width: 124, dropOrder: 3, text: ({ area }) => area },
    { title: 'From', width: 76, dropOrder: 2, text: ({ origin }) => origin },
    {
      title: 'Here',
      width: 130,
      text: ({ id }) =>
        findings.some(({ signature }) => signature === id)
          ? 'matches'
          : unchecked.includes(id)
            ? 'not fully checked'
            : '',
    },
  ];
</script>

{#snippet first()}
  <div class="column">
    <div class="toolbar">
      <FilterBox verb="Search" noun="signature" count={list.value?.signatures.length ?? 0} bind:value={filter} />
    </div>
    {#each list.value?.errors ?? [] as error (error)}<p class="error toned wrap" role="alert" data-health="bad">
        {error}
      </p>{/each}
    <div class="grow">
      <Table
        label="Signatures"
        {rows}
        {columns}
        filter={rows.length === 0 ? filter : ''}
        {open}
        onopen={({ id }) => pane.show({ view: 'signatures', open: id })}
      />
    </div>
    <SharedFolders folders={list.value?.addedFolders ?? []} onchange={list.reload} />
  </div>
{/snippet}

{#snippet second()}
  {#key draft ?? opened}
    <SignatureEditor
      text={draft ?? opened?.text ?? ''}
      saved={draft === undefined ? opened : undefined}
      ondone={(id) => {
        pane.show({ view: 'signatures', open: id });
        list.reload();
      }}
    />
  {/key}
{/snippet}

<Loaded from={list} what="the signatures">
  <Split
    {first}
    second={draft !== undefined || opened ? second : undefined}
    firstSize={draft === undefined ? 45 : 30}
    stackBelow={800}
  />
</Loaded>

<style>
  .error {
    padding: 6px 14px;
    background: var(--tone-bg);
  }
</style>
