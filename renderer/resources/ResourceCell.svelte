<script lang="ts">
  import type { MomentSubject } from '#analyzer/logs/moment.ts';
  import { KINDS, refTo } from '#analyzer/manifests/refs.ts';
  import type { Health } from '#analyzer/objects/conditions.ts';
  import type { Cell } from '#analyzer/objects/fields.ts';
  import { cellText } from '#analyzer/objects/tables/age.ts';
  import { withVisibleControls } from '#analyzer/text/words.ts';
  import MomentLink from '../logs/moment/MomentLink.svelte';
  import { showTime } from '../state/clock.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';

  interface Props {
    title: string;
    cell: Cell;
    /** Given to the cell that tells the row's state. */
    health?: Health;
    about: MomentSubject;
  }

  const { title, cell, health = 'ok', about }: Props = $props();

  /** Long names differ at their end, so they are clipped in the middle. */
  const LONG_NAME = 28;
  const KEPT_END = 8;

  const snapshot = getSnapshot();
  const { collected } = snapshot.report.cluster;
  const text = $derived(withVisibleControls(cellText(cell, collected?.at ?? null)));
  const time = $derived(typeof cell === 'number' && collected?.basis !== 'relative' ? cell : null);
  const isLongName = $derived(text.length > LONG_NAME && title === 'NAME');
</script>

<span
  role="gridcell"
  aria-label={isLongName ? text : undefined}
  class={['clip', { dim: /^<\w+>$/.test(text) }]}
  title={time === null ? text : showTime(time, 'second')}
>
  {#if time !== null && title === 'LAST SEEN'}<MomentLink {time} {about}>{text}</MomentLink>
  {:else if text && health !== 'ok' && health !== 'unknown'}<Badge {health} {text} />
  {:else if isLongName}<span class="clip start">{text.slice(0, -KEPT_END)}</span>{text.slice(-KEPT_END)}
  {:else if title === 'NODE'}{snapshot.shortName(refTo(KINDS.node, text))}
  {:else}{text}{/if}
</span>

<style>
  [role='gridcell'] {
    padding: 0 10px;
  }
  .start {
    display: inline-block;
    max-width: calc(100% - 8.5ch);
    vertical-align: bottom;
  }
</style>
