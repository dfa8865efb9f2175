<script lang="ts">
  import type { TicketFailure } from '#analyzer/diagnosis/ticket.ts';
  import { api } from '../state/api.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import { navigation } from '../state/navigation.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Section from '../ui/Section.svelte';

  const { report } = getSnapshot();
  const pane = getPane();
  const ticket = load(() => api.ticket(report.id));
</script>

{#snippet links(parts: TicketFailure['parts'])}
  {#each parts as { id, position, version } (id)}
    {#if id === report.id}
      <strong>Part {position}, shown below</strong>
    {:else}
      <button class="link" title={version} onclick={() => navigation.openSnapshot(report.caseId, id)}>
        Part {position}
      </button>
    {/if}
  {/each}
{/snippet}

<div class="ticket">
  <Section title="The whole ticket: {report.importedWith.length + 1} clusters or times">
    {#snippet action()}
      <button class="link" onclick={() => pane.show({ view: 'paste' })}>Check the split</button>
    {/snippet}
    <Loaded from={ticket} what="the other parts">
      {#snippet children({ failures, quiet })}
        <ul class="card">
          {#each failures as { title, severity, parts, followsFrom } (title)}
            <li>
              <p><Badge health={severity === 'critical' ? 'bad' : 'warn'} text={severity} /> {title}</p>
              <p class="parts">
                {@render links(parts)}
                {#if followsFrom}
                  <span class="dim" title={followsFrom.reason}>Part {followsFrom.cause.position} shows why.</span>
                {/if}
              </p>
            </li>
          {/each}
          {#if quiet.length > 0}
            <li class="parts"><span class="dim">No failure in</span> {@render links(quiet)}</li>
          {/if}
        </ul>
      {/snippet}
    </Loaded>
  </Section>
</div>

<style>
  .ticket {
    margin: -20px 0 24px;
  }
  ul {
    max-height: 240px;
    overflow: auto;
    overflow-wrap: anywhere;
  }
  .parts {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 10px;
  }
</style>
