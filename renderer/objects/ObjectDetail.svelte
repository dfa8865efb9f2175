<script lang="ts" module>
  export type ObjectTab = 'details' | 'neighbours' | 'yaml';
</script>

<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import type { ObjectRef } from '#analyzer/manifests/refs.ts';
  import CauseButton from '../casework/CauseButton.svelte';
  import PinButton from '../casework/PinButton.svelte';
  import { api } from '../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import CopyButton from '../ui/CopyButton.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import SecretsToggle from '../ui/SecretsToggle.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import AuditedChanges from './AuditedChanges.svelte';
  import Neighbours from './Neighbours.svelte';
  import ObjectOverview from './ObjectOverview.svelte';
  import YamlViewer from './YamlViewer.svelte';

  interface Props {
    ref: ObjectRef;
    /** A table binds it, to keep it from row to row. */
    tab?: ObjectTab;
    onclose?: () => void;
    /** The facts that belong to the object's kind. */
    children?: Snippet;
  }

  let { ref, tab = $bindable('details'), onclose, children: facts }: Props = $props();

  const TABS = [
    { id: 'details' as const, title: 'Details' },
    { id: 'neighbours' as const, title: 'Neighbours' },
    { id: 'yaml' as const, title: 'YAML' },
  ];

  const snapshot = getSnapshot();
  const pane = getPane();
  let revealed = $state(false);
  let withManagedFields = $state(false);
  const loading = load(() => api.objectDetail(snapshot.report.id, ref, revealed, withManagedFields));
  const gone = load(async () => (loading.error === undefined ? null : api.objectAnswers(snapshot.report.id, ref)));
</script>

<section class="column" aria-label="{ref.kind} {ref.name}">
  <header class={['toolbar', { closable: onclose }]}>
    <h1 class="grow clip" title={ref.name}><span class="dim">{ref.kind}</span> {snapshot.shortName(ref)}</h1>
    <div class="row tools">
      <Tabs label="Part" tabs={TABS} current={tab} onchoose={(id) => (tab = id)} />
      {#if loading.value}<PinButton target={{ kind: 'object', ref }} /><CauseButton
          target={{ kind: 'object', ref }}
        />{/if}
    </div>
    {#if onclose}<button class="icon-button close" aria-label="Close details" onclick={onclose}>
        <X size={15} />
      </button>{/if}
  </header>
  {#if gone.value?.changes?.acts[0]?.action === 'deleted'}
    <div class="grow scroll gone">
      <p>This object was deleted, and is not in this snapshot.</p>
      <AuditedChanges {ref} changes={gone.value.changes} />
    </div>
  {:else}
    <Loaded from={loading} what="this object">
      {#snippet children(detail)}
        {const { source, line } = $derived(detail)}
        {#if detail.pasted}
          <p class="toolbar dim origin">Read from pasted text, so it has only the fields that the text shows.</p>
        {/if}
        {#if tab === 'yaml'}
          <YamlViewer yaml={detail.yaml}>
            <CopyButton text={detail.yaml} />
            {#snippet ofField(field)}
              <PinButton target={{ kind: 'object', ref, field }} />
              <CauseButton target={{ kind: 'object', ref, field }} />
            {/snippet}
          </YamlViewer>
        {:else if tab === 'neighbours'}
          <Neighbours {ref} />
        {:else}
          <ObjectOverview {ref} {detail} {revealed} {facts} />
        {/if}
        <footer class="row">
          <button
            class="link row grow"
            title="Open {source}"
            onclick={() => pane.showBeside({ view: 'source', source, line })}
          >
            <FileText size={13} /><span class="clip grow">{source}</span>
          </button>
          {#if tab === 'yaml' && detail.hasManagedFields}
            <label class="row dim"><input type="checkbox" bind:checked={withManagedFields} /> managedFields</label>
          {/if}
          <SecretsToggle bind:revealed />
        </footer>
      {/snippet}
    </Loaded>
  {/if}
</section>

<style>
  h1 {
    min-width: min(100%, 260px);
    font-size: 14px;
  }
  .tools {
    flex-wrap: wrap;
  }
  .closable {
    position: relative;
    padding-right: 40px;
  }
  .close {
    position: absolute;
    top: 8px;
    right: 8px;
  }
  h1 span {
    font-weight: 400;
  }
  .origin {
    min-height: 0;
    padding-block: 5px;
    background: var(--raise);
  }
  .gone {
    max-width: 1032px;
    padding: 16px;
  }
  footer {
    flex: none;
    padding: 4px 14px;
    border-top: 1px solid var(--line);
    font-size: 12px;
  }
  footer :global(.button) {
    height: 24px;
  }
  label {
    flex: none;
  }
</style>
