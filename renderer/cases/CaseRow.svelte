<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Share from '@lucide/svelte/icons/share';
  import Trash from '@lucide/svelte/icons/trash';
  import { caseHeading, STATUS_LABELS } from '#analyzer/casework/case-fields.ts';
  import type { CaseMatch } from '#analyzer/casework/case-search.ts';
  import { shortVersion } from '#analyzer/objects/version.ts';
  import { capitalised, counted, formatBytes } from '#analyzer/text/words.ts';
  import type { ListedCase } from '#electron/service/cases.ts';
  import { SEVERITY_HEALTH } from '../findings/tones.ts';
  import { showTime } from '../state/clock.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import { STATUS_HEALTH, type CaseAction } from './case-actions.ts';

  interface Props {
    match: CaseMatch<ListedCase>;
    position: number;
    count: number;
    onaction: (action: CaseAction) => void;
  }

  const { match, position, count, onaction }: Props = $props();

  const { record, excerpt } = $derived(match);
  const heading = $derived(caseHeading(record));
  const headline = $derived(record.latest?.headline);
  /** The case is about its cause, whatever a later snapshot shows. */
  const finding = $derived(record.cause ? { ...record.cause, isConfirmed: true } : headline?.finding);
  const quiet = $derived.by(() => {
    if (!record.latest) return 'Only its notes are left';
    if (!headline) return 'Open it to diagnose it';
    return headline.dismissed > 0 ? `No warnings besides ${headline.dismissed} dismissed` : 'No warnings';
  });
  const ACTIONS = [
    { action: 'hand-over', title: 'Hand over', Icon: Share },
    { action: 'rename', title: 'Rename', Icon: Pencil },
    { action: 'delete', title: 'Delete', Icon: Trash },
  ] as const;
</script>

<div class="row case" role="listitem" aria-posinset={position + 1} aria-setsize={count}>
  <button class="grow open" data-position={position} onclick={() => onaction('open')}>
    <span class="row">
      <strong class="clip heading" title={heading}>{heading}</strong>
      {#if !heading.includes(record.name)}<span class="dim clip tags" title="Its name on the command line">
          {record.name}
        </span>{/if}
      {#if record.customer}<span class="dim clip">{record.customer}</span>{/if}
      {#if record.tags.length > 0}<span class="dim clip tags">
          {record.tags.map((tag) => `#${tag}`).join(' ')}
        </span>{/if}
    </span>
    <span class="row end">
      <span class="dim clip">{headline?.version ? `OpenShift ${shortVersion(headline.version)}` : ''}</span>
      <Badge health={STATUS_HEALTH[record.status]} text={STATUS_LABELS[record.status]} />
    </span>
    <span
      class="row"
      title={headline && record.latest?.isOutdated ? 'As last diagnosed. Opening it diagnoses it again.' : undefined}
    >
      {#if finding}
        {const { severity, title, isConfirmed } = $derived(finding)}
        <Badge health={SEVERITY_HEALTH[severity]} text={isConfirmed ? 'Confirmed cause' : capitalised(severity)} />
        <span class="clip">{title}</span>
      {:else}
        <span class="dim">{quiet}</span>
      {/if}
    </span>
    <span class="dim clip end">
      {counted(record.snapshots.length, 'snapshot')} · {formatBytes(record.bytes)} · {showTime(record.updatedAt)}
    </span>
    {#if excerpt !== null}<span class="dim clip excerpt">“{excerpt}”</span>{/if}
  </button>
  {#each ACTIONS as { action, title, Icon } (action)}
    <button class="icon-button" aria-label="{title} {heading}" {title} onclick={() => onaction(action)}>
      <Icon size={14} />
    </button>
  {/each}
</div>

<style>
  .case {
    gap: 2px;
    max-width: 1200px;
    margin: 0 auto;
    padding-right: 10px;
    border-bottom: 1px solid var(--line);
  }
  .case:hover {
    background: var(--raise);
  }
  .open {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 310px;
    gap: 3px 24px;
    padding: 10px 14px;
  }
  .heading {
    flex: 0 0 auto;
    max-width: 100%;
  }
  .tags {
    flex-shrink: 4;
    font-size: 12px;
  }
  .end {
    justify-content: end;
    text-align: right;
  }
  .excerpt {
    grid-column: 1 / -1;
  }
</style>
