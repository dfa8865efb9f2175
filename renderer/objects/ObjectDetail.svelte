<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import type { ObjectRef } from '../../analyzer/cluster/objects.ts';
  import { splitLines } from '../../analyzer/text/decode.ts';
  import FindingRows from '../findings/FindingRows.svelte';
  import { api } from '../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import CopyButton from '../ui/CopyButton.svelte';
  import Lines from '../ui/Lines.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import SecretsToggle from '../ui/SecretsToggle.svelte';
  import Section from '../ui/Section.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import Conditions from './Conditions.svelte';
  import Relations from './Relations.svelte';

  /** `children` are the facts that belong to the object's kind. */
  const { ref, onclose, children: facts }: { ref: ObjectRef; onclose?: () => void; children?: Snippet } = $props();

  const TABS = [
    { id: 'details' as const, title: 'Details' },
    { id: 'yaml' as const, title: 'YAML' },
  ];

  const snapshot = getSnapshot();
  const pane = getPane();
  let tab = $state<'details' | 'yaml'>('details');
  let revealed = $state(false);
  const detail = load(() => api.objectDetail(snapshot.report.id, ref, revealed));
  const findings = $derived(snapshot.findingsOn(ref));
</script>

<section class="column" aria-label="{ref.kind} {ref.name}">
  <header class="toolbar">
    <h1 class="grow clip" title={ref.name}><span class="dim">{ref.kind}</span> {snapshot.shortName(ref)}</h1>
    <Tabs label="Part" tabs={TABS} current={tab} onchoose={(id) => (tab = id)} />
    {#if onclose}<button class="icon-button" aria-label="Close details" onclick={onclose}><X size={15} /></button>{/if}
  </header>
  <Loaded from={detail} what="this object">
    {#snippet children({ conditions, relations, logs, yaml, source, pasted })}
      {#if pasted}<p class="toolbar dim origin">
          Read from pasted text, so it has only the fields that the text shows.
        </p>{/if}
      {#if tab === 'yaml'}
        <div class="toolbar">
          <button
            class="link grow clip"
            title="Open {source}"
            onclick={() => pane.showBeside({ view: 'source', source })}
          >
            {source}
          </button>
          <SecretsToggle bind:revealed />
          <CopyButton text={yaml} />
        </div>
        <div class="grow"><Lines label="YAML" lines={splitLines(yaml)} /></div>
      {:else}
        <div class="grow scroll details">
          {#if findings.length > 0}<Section title="Findings">
              <FindingRows rows={findings.map((finding) => ({ finding }))} />
            </Section>{/if}
          {@render facts?.()}
          {#if conditions.length > 0}<Section title="Conditions"><Conditions {conditions} /></Section>{/if}
          {#if logs.length > 0}
            <Section title="Logs">
              <ul>
                {#each logs as log (log.source)}
                  <li>
                    <button
                      class="link"
                      title={log.source}
                      onclick={() => pane.showBeside({ view: 'source', source: log.source })}
                    >
                      {log.label}
                    </button>
                  </li>
                {/each}
              </ul>
            </Section>
          {/if}
          <Section title="Related objects"><Relations {relations} /></Section>
        </div>
      {/if}
    {/snippet}
  </Loaded>
</section>

<style>
  h1 {
    font-size: 14px;
  }
  h1 span {
    font-weight: 400;
  }
  .origin {
    min-height: 0;
    padding-block: 5px;
    background: var(--raise);
  }
  .details {
    margin-top: -4px;
    padding: 0 16px 20px;
  }
</style>
