<script lang="ts">
  import type { Snippet } from 'svelte';
  import { quoteCallers } from '#analyzer/audit/quotation.ts';
  import { isKind, KINDS, type ObjectRef } from '#analyzer/manifests/refs.ts';
  import { isEventKind } from '#analyzer/objects/events.ts';
  import { originOfLog } from '#analyzer/snapshot/log-origin.ts';
  import type { ObjectDetail } from '#electron/service/objects.ts';
  import Callers from '../audit/Callers.svelte';
  import PinButton from '../casework/PinButton.svelte';
  import FindingRows from '../findings/FindingRows.svelte';
  import HostFacts from '../nodes/HostFacts.svelte';
  import { api } from '../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load, type Loading } from '../state/loading.svelte.ts';
  import Section from '../ui/Section.svelte';
  import { setHasAges } from './ages.ts';
  import AuditedChanges from './AuditedChanges.svelte';
  import Conditions from './Conditions.svelte';
  import Containers from './Containers.svelte';
  import DependantList from './DependantList.svelte';
  import Events from './Events.svelte';
  import Facts from './Facts.svelte';
  import FieldSection from './FieldSection.svelte';
  import Metadata from './Metadata.svelte';
  import { momentAbout } from './moment-about.ts';
  import Relations from './Relations.svelte';
  import TraceSteps from './TraceSteps.svelte';

  interface Props {
    ref: ObjectRef;
    detail: ObjectDetail;
    revealed: boolean;
    /** Stands in place of the facts that any kind has. */
    facts?: Snippet;
  }

  const { ref, detail, revealed, facts }: Props = $props();

  const BEYOND_OWN_FACTS = ['Taints', 'Allocatable', 'Capacity', 'Deletion due', 'Finalizers'];

  const snapshot = getSnapshot();
  const pane = getPane();
  setHasAges(() => detail.hasAges);
  const { id } = snapshot.report;
  // These may have to read a whole kind first, so the rest does not wait for them.
  const dependants = load(async () => (isEventKind(ref) ? [] : api.objectDependants(id, ref)));
  const events = load(async () => (isEventKind(ref) ? null : api.objectEvents(id, ref, revealed)));
  const answers = load(() => api.objectAnswers(id, ref));
  const { trace, callers, changes } = $derived(answers.value ?? { trace: null, callers: null, changes: null });
  const findings = $derived(snapshot.findingsOn(ref));
  const { conditions, containers, podLogs, logs, relations, labels, annotations } = $derived(detail);
  const isNode = $derived(isKind(ref, KINDS.node));
  const about = $derived(momentAbout(ref, originOfLog(logs[0]?.source ?? '')?.namespace));
  const further = $derived(detail.facts.filter(([label]) => BEYOND_OWN_FACTS.includes(label)));
</script>

{#snippet pending(from: Loading<unknown>, what: string)}
  {#if from.error !== undefined}
    <p class="note toned wrap" data-health="bad" role="alert">
      Cannot show {what}: {from.error} <button class="link" onclick={from.reload}>Try again</button>
    </p>
  {:else if from.value === undefined}
    <p class="note dim" role="status">Looking for {what}…</p>
  {/if}
{/snippet}

<div class="grow scroll details">
  {#if findings.length > 0}
    <Section title="Findings"><FindingRows rows={findings.map((finding) => ({ finding }))} /></Section>
  {/if}
  {#if answers.error !== undefined}{@render pending(answers, 'its trace and changes')}{/if}
  {#if trace}<TraceSteps {ref} {trace} />{/if}
  {#if facts}
    {@render facts()}
    {#if further.length > 0}<div class="further"><Facts facts={further} health={detail.health} {about} /></div>{/if}
  {:else if detail.facts.length > 0}
    <Section title="Summary"><Facts facts={detail.facts} health={detail.health} {about} /></Section>
  {/if}
  {#if isNode}<HostFacts name={ref.name} />{/if}
  {#if callers}
    <Section title="Callers">
      {#snippet action()}<PinButton
          target={() => ({ kind: 'answer', ...quoteCallers(callers, ref.name), object: ref })}
        />{/snippet}
      <Callers found={callers} />
    </Section>
  {/if}
  {#if changes}<AuditedChanges {ref} {changes} />{/if}
  {#if containers.length > 0 || podLogs.length > 0}
    <Section title="Containers"><Containers {containers} logs={podLogs} {about} /></Section>
  {/if}
  {#if conditions.length > 0}<Section title="Conditions"><Conditions {conditions} {about} /></Section>{/if}
  {#if logs.length > 0 || isNode}
    <Section title="Logs">
      <ul>
        {#each logs as { source, label } (source)}
          <li>
            <button class="link" title={source} onclick={() => pane.showBeside({ view: 'logs', source })}>
              {label}
            </button>
          </li>
        {/each}
        {#if isNode}
          <li>
            <button class="link" onclick={() => pane.showBeside({ view: 'logs', node: ref.name })}>Journal</button>
          </li>
        {/if}
      </ul>
    </Section>
  {/if}
  {@render pending(dependants, 'what it runs or owns')}
  {#each dependants.value ?? [] as group, position (position)}<DependantList {group} />{/each}
  {@render pending(events, 'its events')}
  {#if events.value}<Events {ref} found={events.value} />{/if}
  {#each detail.sections as section, position (position)}<FieldSection {section} />{/each}
  {#if relations.length > 0}<Section title="Related objects"><Relations {relations} /></Section>{/if}
  <Metadata {ref} {labels} {annotations} />
</div>

<style>
  .details {
    margin-top: -4px;
    padding: 0 16px 20px;
  }
  .details > :global(*) {
    max-width: 1000px;
  }
  .further {
    margin-top: 10px;
  }
  .note {
    margin-top: 20px;
  }
</style>
