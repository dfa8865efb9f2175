<script lang="ts">
  import type { SnapshotReport } from '#analyzer/diagnosis/report.ts';
  import type { ListedSignature } from '#electron/service/signatures/api.ts';
  import { api } from '../state/api.svelte.ts';
  import { load } from '../state/loading.svelte.ts';
  import { snapshotsChanged } from '../state/revisions.svelte.ts';
  import FilterBox from '../ui/FilterBox.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Split from '../ui/Split.svelte';
  import Table from '../ui/Table.svelte';
  import type { Column } from '../ui/table.ts';
  import type { SignaturesRoute } from './route.ts';
  import SharedFolders from './SharedFolders.svelte';
  import SignatureEditor from './SignatureEditor.svelte';

  interface Props {
    route: SignaturesRoute;
    /** The open snapshot, if there is one. */
    report?: SnapshotReport;
    onshow: (route: SignaturesRoute) => void;
  }

  const { route, report, onshow }: Props = $props();

  const { open, draft } = $derived(route);
  const list = load(async () => {
    const result = await api.listSignatures();
    if (report && result.digest !== report.signatureDigest) snapshotsChanged();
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
  const columns: Column<Row>[] = $derived([
    { title: 'Failure', width: 260, grow: 3, text: ({ title }) => title },
    { title: 'Id', width: 220, grow: 2, dropOrder: 1, text: ({ id }) => id },
    { title: 'Area', width: 124, dropOrder: 3, text: ({ area }) => area },
    { title: 'From', width: 76, dropOrder: 2, text: ({ origin }) => origin },
    ...(report ? [{ title: 'Here', width: 130, text: ({ id }: Row) => outcomeIn(report, id) }] : []),
  ]);

  function outcomeIn({ findings, unchecked }: SnapshotReport, id: string): string {
    if (findings.some(({ signature }) => signature === id)) return 'matches';
    return unchecked.includes(id) ? 'not fully checked' : '';
  }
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
        onopen={({ id }) => onshow({ view: 'signatures', open: id })}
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
        onshow({ view: 'signatures', open: id });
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
