<script lang="ts">
  import { formatFields, readable } from '#analyzer/logs/readable.ts';
  import { counted, withVisibleControls } from '#analyzer/text/words.ts';
  import type { LogRow } from '#electron/service/logs/api.ts';
  import { clockOf } from '../log-clock.ts';
  import { display } from '../memory.svelte.ts';
  import MomentLink from '../moment/MomentLink.svelte';
  import SignatureMark from './SignatureMark.svelte';

  interface Props {
    id: string;
    row: LogRow;
    index: number;
    /** The log or host that wrote it, where rows differ in that. */
    writer?: { text: string; title: string; hue: number };
    isSelected: boolean;
    /** Whether it is the line that a link led to. That one is always shown whole. */
    isMarked: boolean;
    /** Plain text to mark in it. */
    found: string;
    onselect: (event: MouseEvent) => void;
  }

  const { id, row, index, writer, isSelected, isMarked, found, onselect }: Props = $props();

  const LONGEST_SHOWN = 2000;
  const HEALTHS = { debug: 'none', info: 'none', warning: 'warn', error: 'bad', fatal: 'bad' };

  const texts = $derived.by(() => {
    const { message, fields } = display.raw ? { message: row.text, fields: [] } : readable(row);
    const aside = [formatFields(fields), display.raw ? '' : row.caller].filter(Boolean).join(' ');
    const room = isMarked ? Infinity : LONGEST_SHOWN;
    const rest = aside.slice(0, Math.max(0, room - message.length));
    return { main: message.slice(0, room), aside: rest, cut: Math.max(0, message.length + aside.length - room) };
  });
  const level = $derived(row.continues ? null : row.level);

  /** Alternately unmarked and marked. */
  function pieces(text: string): string[] {
    const visible = withVisibleControls(text).replaceAll('\n', '⏎');
    if (!found) return [visible];
    return visible.split(
      new RegExp(`(${found.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')})`, /[A-Z]/.test(found) ? '' : 'i'),
    );
  }
</script>

{#snippet marked(text: string)}
  {#each pieces(text) as piece, at (at)}{#if at % 2 === 1}<mark>{piece}</mark>{:else}{piece}{/if}{/each}
{/snippet}

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the grid handles the keys) -->
<div
  {id}
  class={['line', { wraps: display.wrap || isMarked, noise: row.noise !== null, raw: display.raw }]}
  role="row"
  aria-rowindex={index + 1}
  aria-selected={isSelected}
  aria-current={isMarked ? 'location' : undefined}
  data-health={row.level && row.noise === null ? HEALTHS[row.level] : 'none'}
  onmousedown={(event) => event.shiftKey && event.preventDefault()}
  onclick={onselect}
>
  <span class="number" role="gridcell">{row.line}</span>
  <!-- prettier-ignore -->
  <span class="text" role="gridcell">{#if !display.raw}<span class="time">{#if row.time !== null && !row.continues}<MomentLink time={row.time} sources={[row.source]} line={row.line} isQuiet>{clockOf(row.time, true)}</MomentLink>{/if}</span><span class="level toned" title={level}>{level?.charAt(0).toUpperCase()}</span>{/if}{#if writer}<span class="writer" title={writer.title} style:--hue={writer.hue}>{writer.text}</span>{/if}{#each row.signatures.slice(0, 2) as signature (signature.id)}<SignatureMark {signature} sources={[row.stored.source]} tabindex={-1} />{/each}{#if row.noise !== null && !row.continues}<span class="note">Noise: {row.noise}</span>{/if}{#if row.isFragment}<span class="note">Joined to its first part above</span>{/if}{#if row.tag && !row.caller && !row.continues && !display.raw}<span class="dim tag">{row.tag}</span>{/if}<span class="message">{@render marked(texts.main)}</span>{#if texts.aside}<span class="dim aside">{@render marked(` ${texts.aside}`)}</span>{/if}{#if texts.cut > 0}<span class="note">{counted(texts.cut, 'more character')} in Details</span>{/if}</span>
</div>

<style>
  .line {
    display: flex;
    min-height: 19px;
    white-space: pre;
    tab-size: 2;
  }
  .line[data-health='bad'] {
    background: color-mix(in srgb, var(--bad-bg) 60%, var(--bg));
  }
  .line.line[aria-selected='true'],
  .line.line[aria-current] {
    background: var(--accent-bg);
  }
  .line[aria-current] {
    box-shadow: inset 3px 0 var(--accent);
  }
  .line[aria-selected='true'] .number {
    color: var(--accent);
    font-weight: 700;
  }
  .noise {
    color: var(--dim);
  }
  .number {
    flex: none;
    width: calc(var(--digits) * 1ch + 20px);
    padding-right: 10px;
    color: var(--dim);
    text-align: right;
    cursor: pointer;
  }
  .text {
    padding-right: 12px;
  }
  .wraps {
    width: 100cqw;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .wraps .text {
    min-width: 0;
  }
  @container (width > 560px) {
    .wraps:not(.raw) .text {
      padding-left: 15ch;
      text-indent: -15ch;
    }
  }
  .time,
  .level,
  .writer,
  .note {
    display: inline-block;
    text-indent: 0;
    vertical-align: top;
    white-space: pre;
  }
  .number,
  .time,
  .level,
  .writer,
  .note,
  .tag {
    user-select: none;
  }
  .tag {
    margin-right: 1ch;
  }
  .time {
    width: 13ch;
  }
  .level {
    width: 2ch;
    font-weight: 700;
  }
  .writer {
    width: min(var(--writer) * 1ch, 24cqw);
    margin-right: 1ch;
    overflow: hidden;
    color: light-dark(oklch(0.45 0.12 var(--hue)), oklch(0.82 0.1 var(--hue)));
    text-overflow: ellipsis;
  }
  .note {
    margin: 1px 6px 1px 0;
    padding: 0 6px;
    border-radius: 4px;
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--dim);
    font:
      11px/17px 'Inter Variable',
      system-ui,
      sans-serif;
  }
</style>
