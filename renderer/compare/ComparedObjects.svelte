<script lang="ts">
  import { CHANGE_WORDS, OBJECT_CHANGES, type ComparedObject } from '#analyzer/compare/objects.ts';
  import type { Pair } from '#analyzer/compare/side.ts';
  import { describeRef, isKind, refKey, type Kind } from '#analyzer/manifests/refs.ts';
  import { counted } from '#analyzer/text/words.ts';
  import { api } from '../state/api.svelte.ts';
  import { load } from '../state/loading.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import FilterBox from '../ui/FilterBox.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import Split from '../ui/Split.svelte';
  import Table from '../ui/Table.svelte';
  import type { Column } from '../ui/table.ts';
  import CrossDiff from './CrossDiff.svelte';
  import type { CompareRoute } from './route.ts';
  import { idsOf, type Side } from './sides.ts';
  import { healthOfChange } from './tones.ts';

  interface Props {
    sides: Pair<Side>;
    route: CompareRoute;
    go: (change: Partial<CompareRoute>) => void;
  }

  type Row = ComparedObject & { name: string };

  const { sides, route, go }: Props = $props();

  const keyOf = (kind?: Kind): string => (kind ? `${kind.group}/${kind.kind}` : '');
  let filter = $state('');
  let showsSame = $state(false);
  const kinds = load(() => api.comparedKinds(idsOf(sides)));
  const kindKey = $derived(keyOf(route.kind));
  const counts = $derived(kinds.value?.find((kind) => keyOf(kind) === kindKey));
  const loaded = load(async () => {
    const [key, [group = '', kind = '']] = [kindKey, kindKey.split('/')];
    return { key, objects: await api.comparedObjects(idsOf(sides), key ? { group, kind } : null) };
  });
  const objects = $derived(loaded.value?.key === kindKey ? loaded.value.objects : undefined);
  const rows = $derived(
    (objects ?? [])
      .filter(({ change }) => showsSame || change !== 'same')
      .map((row) => ({ ...row, name: refKey(row.ref) })),
  );
  const openKey = $derived(route.open && refKey(route.open));
  const open = $derived(objects?.find(({ ref }) => refKey(ref) === openKey));
  const counterparts = $derived(
    (objects ?? []).flatMap(({ ref, change }) =>
      open &&
      isKind(ref, open.ref) &&
      ref.namespace === open.ref.namespace &&
      change === (open.change === 'only-before' ? 'only-after' : 'only-before')
        ? ref
        : [],
    ),
  );
  const columns: Column<Row>[] = [
    {
      title: 'Object',
      width: 160,
      grow: 1,
      text: ({ ref }) => (route.kind ? [ref.namespace, ref.name].filter(Boolean).join('/') : describeRef(ref)),
    },
    {
      title: 'Change',
      width: 142,
      text: ({ change }) => CHANGE_WORDS[change],
      sortBy: ({ change }) => OBJECT_CHANGES.indexOf(change),
      cell: changeCell,
    },
  ];

  function choose(key: string): void {
    const chosen = kinds.value?.find((kind) => keyOf(kind) === key);
    go({ kind: chosen && { group: chosen.group, kind: chosen.kind }, open: undefined, against: undefined });
  }
</script>

{#snippet changeCell({ change }: Row)}<Badge health={healthOfChange(change)} text={CHANGE_WORDS[change]} />{/snippet}

{#snippet diff()}
  {#if route.open}
    {#key `${openKey} ${route.against && refKey(route.against)}`}
      <CrossDiff
        {sides}
        refs={{ before: route.open, after: route.against ?? route.open }}
        change={open?.change}
        {counterparts}
        onpair={({ before, after }) => go({ open: before, against: after })}
      />
    {/key}
  {/if}
{/snippet}

<div class="column">
  <div class="toolbar">
    <select aria-label="Kind" value={kindKey} onchange={({ currentTarget }) => choose(currentTarget.value)}>
      <option value="">Cluster settings</option>
      {#each kinds.value ?? [] as kind (keyOf(kind))}
        <option value={keyOf(kind)}>{kind.kind}{kind.group && `.${kind.group}`} ({kind.before} → {kind.after})</option>
      {/each}
    </select>
    <FilterBox noun="object" count={rows.length} bind:value={filter} />
    <label class="row"><input type="checkbox" bind:checked={showsSame} /> Unchanged too</label>
    {#if counts && (counts.before === 0 || counts.after === 0)}
      <span class="dim">
        The {counts.before === 0 ? 'first' : 'second'} snapshot has none, perhaps because they were not collected.
      </span>
    {/if}
  </div>
  <div class="grow">
    <Split second={route.open && diff} firstSize={32} stackBelow={760}>
      {#snippet first()}
        <Loaded
          from={{ value: objects, error: kinds.error ?? loaded.error, reload: () => (kinds.reload(), loaded.reload()) }}
          what="the objects"
        >
          {#snippet children(all)}
            {#if rows.length > 0}
              <Table
                label="Compared objects"
                {rows}
                {columns}
                {filter}
                open={openKey}
                onopen={({ ref }) => go({ open: ref, against: undefined })}
              />
            {:else if all.length > 0}
              <Notice title="No object differs">
                <p>Both snapshots have the same {counted(all.length, 'object')}.</p>
              </Notice>
            {:else}
              <Notice title="Nothing to compare">
                <p>The snapshots have no such objects in common. Choose another kind.</p>
              </Notice>
            {/if}
          {/snippet}
        </Loaded>
      {/snippet}
    </Split>
  </div>
</div>

<style>
  select {
    max-width: min(100%, 300px);
  }
</style>
