<script lang="ts">
  import { quoteCallers } from '#analyzer/audit/quotation.ts';
  import { COLLECT_AUDIT_LOGS, describeLogs } from '#analyzer/audit/trail.ts';
  import PinButton from '../casework/PinButton.svelte';
  import { followInto } from '../casework/way-back.ts';
  import { api } from '../state/api.svelte.ts';
  import { showTime } from '../state/clock.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Command from '../ui/Command.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Section from '../ui/Section.svelte';
  import SectionTabs from '../ui/SectionTabs.svelte';
  import Callers from './Callers.svelte';
  import Requests from './Requests.svelte';
  import type { AuditRoute } from './route.ts';

  const { route }: { route: AuditRoute } = $props();

  const { id } = getSnapshot().report;
  const pane = getPane();
  const inventory = load(() => api.auditInventory(id));
  const callers = load(async () => (inventory.value?.logs.length === 0 ? api.apiCallers(id) : null));
</script>

<div class="column">
  <div class="toolbar">
    <SectionTabs view="audit" />
    {#if inventory.value?.logs.length}
      {const { logs } = $derived(inventory.value)}
      <span class="dim clip grow" title={logs.map(({ source }) => source).join('\n')}>
        {describeLogs(logs, showTime)}
      </span>
    {/if}
  </div>
  <div class="grow">
    <Loaded from={inventory} what="the audit logs">
      {#snippet children({ logs, gaps, elsewhere })}
        {#if logs.length > 0}
          <Requests filter={route.filter ?? {}} {logs} />
        {:else}
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
          <div class="scroll absent" tabindex="0">
            <Section title="Audit logs">
              <p>
                {gaps.join(' ')}
                {#each elsewhere as other (other.id)}
                  <button class="link" onclick={(event) => followInto(other.id, route, pane, event)}>
                    Snapshot {other.number} has some.
                  </button>
                {:else}
                  The customer can collect them with:
                {/each}
              </p>
              {#if elsewhere.length === 0}<Command command={COLLECT_AUDIT_LOGS} />{/if}
            </Section>
            {#if callers.error}<p class="toned wrap" data-health="bad" role="alert">{callers.error}</p>{/if}
            {#if callers.value}
              {const found = $derived(callers.value)}
              <Section title="Busiest callers, by APIRequestCounts">
                {#snippet action()}
                  <PinButton target={() => ({ kind: 'answer', ...quoteCallers(found), view: 'audit' })} />
                {/snippet}
                <Callers {found} withApis />
              </Section>
            {/if}
          </div>
        {/if}
      {/snippet}
    </Loaded>
  </div>
</div>

<style>
  .absent {
    height: 100%;
    padding: 0 16px 20px;
  }
  .absent > :global(*) {
    max-width: 1100px;
  }
  p {
    margin-bottom: 8px;
  }
</style>
