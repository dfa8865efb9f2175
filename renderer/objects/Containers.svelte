<script lang="ts">
  import type { WrittenLog } from '#analyzer/graph/logs.ts';
  import type { MomentSubject } from '#analyzer/logs/moment.ts';
  import {
    describeContainerState,
    describeExit,
    type Container,
    type ContainerState,
  } from '#analyzer/objects/containers.ts';
  import { formatLabels } from '#analyzer/objects/selectors.ts';
  import { counted, formatBytes } from '#analyzer/text/words.ts';
  import { getPane } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import LongText from './LongText.svelte';
  import When from './When.svelte';

  const { containers, logs, about }: { containers: Container[]; logs: WrittenLog[]; about: MomentSubject } = $props();

  const RUN_NAMES = { current: 'Log', previous: 'Previous log', rotated: 'Rotated log' };

  const pane = getPane();
  /** Init containers that did their work matter least. */
  const rank = ({ role, health }: Container): number => (health === 'bad' ? 0 : role === 'main' ? 1 : 2);
  const sorted = $derived(containers.toSorted((a, b) => rank(a) - rank(b)));
  /** Insights keeps excerpts that belong to no one container. */
  const others = $derived(logs.filter((log) => log.size > 0 && !containers.some(({ name }) => name === log.program)));
</script>

{#snippet ending({ reason, exitCode, finishedAt, message }: ContainerState)}
  {[reason, exitCode === null ? '' : describeExit(exitCode)].filter(Boolean).join(', ')}
  {#if finishedAt !== null}· <When time={finishedAt} {about} />{/if}
  {#if message}<p class="mono dim"><LongText text={message} length={200} /></p>{/if}
{/snippet}

{#snippet link({ source, size, run, program }: WrittenLog)}
  <span>
    <button
      class="link"
      title={source}
      aria-label="{RUN_NAMES[run]} of {program}"
      onclick={(event) => pane.follow({ view: 'logs', source }, event)}
    >
      {RUN_NAMES[run]}
    </button>
    <span class="dim">{formatBytes(size)}</span>
  </span>
{/snippet}

<ul class="card">
  {#each sorted as container, position (position)}
    {const { name, role, state, lastState, restarts, health } = $derived(container)}
    {const own = $derived(logs.filter((log) => log.program === name))}
    <li>
      <p class="row">
        <strong class="clip" title={name}>{name || 'Container'}</strong>
        {#if role !== 'main'}<span class="dim">{role}</span>{/if}
        <Badge {health} text={describeContainerState(container)} />
        <span class="grow"></span>
        {#if restarts}<span class="toned restarts" data-health="warn">{counted(restarts, 'restart')}</span>{/if}
      </p>
      <dl class="facts">
        {#if state?.phase === 'Terminated'}
          <dt>Ended</dt>
          <dd>{@render ending(state)}</dd>
        {:else if state?.startedAt}
          <dt>Started</dt>
          <dd><When time={state.startedAt} {about} /></dd>
        {:else if state?.message}
          <dt>Waiting</dt>
          <dd><LongText text={state.message} /></dd>
        {/if}
        {#if lastState}
          <dt>Last run</dt>
          <dd>{@render ending(lastState)}</dd>
        {/if}
        {#each [['Image', container.image], ['Requests', formatLabels(container.requests)], ['Limits', formatLabels(container.limits)]] as [label, value] (label)}
          {#if value}
            <dt>{label}</dt>
            <dd class="clip" title={value}>{value}</dd>
          {/if}
        {/each}
        <dt>Logs</dt>
        <dd class="logs">
          {#each own.filter(({ size }) => size > 0) as log (log.source)}{@render link(log)}{:else}
            <span class="dim">{own.length > 0 ? 'Empty in this snapshot' : 'Not in this snapshot'}</span>
          {/each}
        </dd>
      </dl>
    </li>
  {/each}
  {#if others.length > 0}
    <li class="logs">
      <span class="dim">Other logs of this pod</span>
      {#each others as log (log.source)}{@render link(log)}{/each}
    </li>
  {/if}
</ul>

<style>
  strong {
    font-weight: 600;
  }
  dl {
    grid-template-columns: 56px minmax(0, 1fr);
    gap: 1px 12px;
    margin-top: 3px;
    font-size: 12px;
  }
  .restarts {
    flex: none;
  }
  .logs {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
  }
</style>
