<script lang="ts">
  import { describeGaps, quoteHost } from '#analyzer/hosts/topics.ts';
  import { KINDS, refTo } from '#analyzer/manifests/refs.ts';
  import PinButton from '../casework/PinButton.svelte';
  import { followInto } from '../casework/way-back.ts';
  import { api } from '../state/api.svelte.ts';
  import { showTime } from '../state/clock.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Section from '../ui/Section.svelte';
  import HostTopic from './HostTopic.svelte';

  const { name }: { name: string } = $props();

  const snapshot = getSnapshot();
  const pane = getPane();
  const { id } = snapshot.report;
  const ref = $derived(refTo(KINDS.node, name));
  const host = load(() => api.hostReport(id, name));
  const elsewhere = load(() => api.sosreportsElsewhere(id, name));
  const report = $derived(host.value);
</script>

<Section title={snapshot.lacks(ref) ? `Host ${name}` : 'Host'}>
  {#snippet action()}
    {#if report}
      <PinButton
        target={() => ({ kind: 'answer', ...quoteHost(report), ...(!snapshot.lacks(ref) && { object: ref }) })}
      />
    {/if}
  {/snippet}
  {#if host.error !== undefined}
    <p class="toned wrap" data-health="bad" role="alert">{host.error}</p>
  {:else if report}
    <dl class="facts">
      {#if report.collectedAt !== null}
        <dt>Sosreport of</dt>
        <dd>{showTime(report.collectedAt)}</dd>
      {/if}
      {#each report.topics as { title, rows } (title)}
        <dt>{title}</dt>
        <dd><HostTopic {rows} /></dd>
      {/each}
    </dl>
  {/if}
  {#if report !== undefined}
    <p class="dim">
      {report ? describeGaps(report) : 'None of the host’s own files were collected.'}
      {#each elsewhere.value ?? [] as other (other.id)}
        <button class="link" onclick={(event) => followInto(other.id, { view: 'nodes' }, pane, event)}>
          Snapshot {other.number} is a sosreport of it.
        </button>
      {:else}
        {#if !report?.collectedAt}A sosreport, added to this snapshot as evidence, would show them.{/if}
      {/each}
    </p>
  {/if}
</Section>

<style>
  dl {
    margin-bottom: 6px;
  }
</style>
