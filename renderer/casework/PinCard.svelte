<script lang="ts">
  import ArrowUpRight from '@lucide/svelte/icons/arrow-up-right';
  import PinOff from '@lucide/svelte/icons/pin-off';
  import type { Pin } from '#analyzer/casework/casework.ts';
  import { PIN_KINDS } from '#analyzer/casework/pins.ts';
  import { counted, shortened, withVisibleControls } from '#analyzer/text/words.ts';
  import type { ListedSnapshot } from '#electron/service/cases.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { getCasework } from './casework.svelte.ts';
  import type { SavedText } from './saved-text.svelte.ts';
  import TextArea from './TextArea.svelte';
  import { followInto, routeOfPin } from './way-back.ts';

  const { pin, comment, snapshots }: { pin: Pin; comment: SavedText; snapshots: ListedSnapshot[] } = $props();

  const [LINES_AT_FIRST, LENGTH_AT_FIRST] = [5, 420];
  const { report } = getSnapshot();
  const pane = getPane();
  const casework = getCasework();

  const { target } = $derived(pin);
  const lines = $derived(pin.text === '' ? [] : withVisibleControls(pin.text).split('\n'));
  const isLost = $derived(
    target.kind === 'finding' &&
      pin.snapshotId === report.id &&
      !report.findings.some(({ id }) => id === target.findingId),
  );
  const route = $derived(
    isLost
      ? null
      : routeOfPin(
          target,
          snapshots.map(({ id }) => id),
        ),
  );
  const number = $derived(snapshots.length > 1 && snapshots.find(({ id }) => id === pin.snapshotId)?.number);
  let isUnfolded = $state(false);
  let isRemoving = $state(false);

  const toneOf = (line: string): string | undefined =>
    target.kind === 'diff' ? { '+': 'added', '-': 'removed' }[/^[+-](?![+-]{2} )/.exec(line)?.[0] ?? ''] : undefined;
  /** Folded, a diff shows its first change instead of its header. */
  const start = $derived(Math.max(0, Math.min(lines.findIndex(toneOf) - 1, lines.length - LINES_AT_FIRST)));
  const folded = $derived(lines.slice(start, start + LINES_AT_FIRST).map((line) => shortened(line, LENGTH_AT_FIRST)));
</script>

<li class="card">
  <div class="row head">
    <Badge health="unknown" text={PIN_KINDS[target.kind]} />
    <strong class="grow wrap">{pin.title}</strong>
    {#if number}<span class="dim fixed">Snapshot {number}</span>{/if}
    {#if route}
      <button
        class="link row fixed"
        aria-label="Open {pin.title}"
        onclick={(event) => followInto(pin.snapshotId, route, pane, event)}
      >
        Open <ArrowUpRight size={14} />
      </button>
    {/if}
    <button class="icon-button" aria-label="Unpin {pin.title}" title="Unpin" onclick={() => (isRemoving = true)}>
      <PinOff size={14} />
    </button>
  </div>
  {#if lines.length > 0}
    <div class="quote">
      {#each isUnfolded ? lines : folded as line, position (position)}
        <pre class={['wrap', toneOf(line)]}>{line || ' '}</pre>
      {/each}
      {#if lines.some((line, position) => line !== folded[position])}
        <button class="link" aria-expanded={isUnfolded} onclick={() => (isUnfolded = !isUnfolded)}>
          {isUnfolded ? 'Show less' : `Show all (${counted(lines.length, 'line')})`}
        </button>
      {/if}
    </div>
  {/if}
  {#if isLost}<p class="dim">The present diagnosis no longer has this finding.</p>{/if}
  <div>
    <TextArea label="Comment on {pin.title}" placeholder="Add a comment" bind:value={comment.text} />
    {#if comment.keptBoth}<p class="dim" role="status">It was also changed elsewhere. Both versions are kept.</p>{/if}
    {#if isRemoving}
      <Dialog
        title="Unpin it?"
        action="Unpin"
        danger
        onconfirm={() => casework.removePin(pin)}
        onclose={() => (isRemoving = false)}
      >
        <p class="wrap">{pin.title}</p>
        {#if comment.text}<p class="dim">Its comment is deleted with it.</p>{/if}
      </Dialog>
    {/if}
  </div>
</li>

<style>
  li {
    content-visibility: auto;
    contain-intrinsic-size: auto 200px;
  }
  .head {
    padding-block: 4px;
    padding-right: 6px;
  }
  strong {
    font-weight: 600;
  }
  .fixed {
    flex: none;
    gap: 2px;
  }
  .quote {
    background: var(--raise);
  }
  .added {
    background: var(--ok-bg);
  }
  .removed {
    background: var(--bad-bg);
  }
</style>
