<script lang="ts">
  import type { Snippet } from 'svelte';
  import { KINDS, refTo, type Kind } from '#analyzer/manifests/refs.ts';
  import { isEventKind } from '#analyzer/objects/events.ts';
  import { unique } from '#analyzer/text/words.ts';
  import type { ResourceQuery, TableOutline } from '#electron/service/resources/page.ts';
  import { getSnapshot } from '../state/context.ts';

  interface Props {
    kind: Kind;
    outline: TableOutline | null;
    query: ResourceQuery;
    text: string;
    labels: string;
    labelsError: string;
    /** Heads the toolbar. */
    children: Snippet;
    onchange: (change: ResourceQuery) => void;
  }

  let {
    kind,
    outline,
    query,
    text = $bindable(),
    labels = $bindable(),
    labelsError,
    children,
    onchange,
  }: Props = $props();

  const snapshot = getSnapshot();
  /** What is chosen stays on offer, even where this kind has nothing in it. */
  const choices = (held: string[] = [], chosen = ''): string[] => unique([...held, chosen]).filter(Boolean);
  const namespaces = $derived(choices(outline?.namespaces, query.namespace));
  const nodes = $derived(choices(outline?.nodes, query.node));
</script>

<div class="toolbar">
  {@render children()}
  <input
    type="search"
    aria-label="Filter by text"
    placeholder="Filter by text"
    bind:value={text}
    onchange={() => onchange({})}
  />
  {#if namespaces.length > 0}
    <select
      aria-label="Namespace"
      value={query.namespace ?? ''}
      onchange={({ currentTarget }) => onchange({ namespace: currentTarget.value || undefined })}
    >
      <option value="">All namespaces</option>
      {#each namespaces as name (name)}<option>{name}</option>{/each}
    </select>
  {/if}
  {#if nodes.length > 0}
    <select
      aria-label="Node"
      value={query.node ?? ''}
      onchange={({ currentTarget }) => onchange({ node: currentTarget.value || undefined })}
    >
      <option value="">All nodes</option>
      {#each nodes as name (name)}<option value={name}>{snapshot.shortName(refTo(KINDS.node, name))}</option>{/each}
    </select>
  {/if}
  <input
    type="search"
    aria-label="Label selector"
    placeholder="Labels: app=etcd"
    spellcheck="false"
    aria-invalid={labelsError !== ''}
    bind:value={labels}
    onchange={() => onchange({})}
  />
  <button class="button" aria-pressed={query.troubled ?? false} onclick={() => onchange({ troubled: !query.troubled })}>
    {isEventKind(kind) ? 'Warnings' : 'Unhealthy'}
  </button>
</div>

<style>
  input,
  select {
    flex: 1 1 124px;
    width: 0;
    max-width: 260px;
  }
  input[aria-invalid='true'] {
    border-color: var(--bad);
  }
</style>
