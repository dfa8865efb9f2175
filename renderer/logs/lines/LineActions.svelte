<script lang="ts">
  import { readable } from '#analyzer/logs/readable.ts';
  import { counted } from '#analyzer/text/words.ts';
  import type { LogRow } from '#electron/service/logs/api.ts';
  import CauseButton from '../../casework/CauseButton.svelte';
  import PinButton from '../../casework/PinButton.svelte';
  import MakeSignature from '../../source/MakeSignature.svelte';
  import { getPane } from '../../state/context.ts';
  import CopyButton from '../../ui/CopyButton.svelte';
  import { display } from '../memory.svelte.ts';

  interface Props {
    /** The selected rows, or the first of `count` if they are too many. */
    rows: [LogRow, ...LogRow[]];
    count: number;
    text: string;
    /** Shows a row among the lines that stand around it in its file. */
    oncontext?: (row: LogRow, event: MouseEvent) => void;
  }

  const { rows, count, text, oncontext }: Props = $props();

  const pane = getPane();
  const [first] = $derived(rows);
  const lines = $derived(
    rows.every(({ source }) => source === first.source) ? rows.map(({ stored }) => stored.line) : null,
  );
  const range = $derived(lines && { firstLine: Math.min(...lines), lastLine: Math.max(...lines) });
  const hidden = $derived(range ? range.lastLine - range.firstLine + 1 - rows.length : 0);

  /** What is shown of a line is not always how it is written, and a signature must match the latter. */
  function sample(): string {
    const marked = document.getSelection()?.toString().trim() ?? '';
    return marked && first.text.replaceAll('\\"', '"').includes(marked) ? marked : readable(first).message;
  }
</script>

<span class="dim grow clip" role="status">
  {count > rows.length ? `The first ${rows.length.toLocaleString('en-US')} of ` : ''}{counted(count, 'line')} selected{#if !range}.
    A pin takes lines of one file{:else if hidden > 0}. A pin takes the {hidden.toLocaleString('en-US')} between them too{/if}
</span>
{#if range}<PinButton target={{ kind: 'lines', source: first.stored.source, ...range }} /><CauseButton
    target={{ kind: 'lines', source: first.stored.source, ...range }}
  />{/if}
<CopyButton {text} />
{#if first.time !== null}
  {const time = $derived(first.time)}
  <button
    class="button"
    title="All logs around this line (M)"
    onclick={(event) => pane.follow({ view: 'moment', time, sources: [first.source], line: first.line }, event)}
  >
    Same moment
  </button>
{/if}
{#if oncontext}<button class="button" onclick={(event) => oncontext(first, event)}>Show in context</button>{/if}
<MakeSignature source={first.source} {sample} />
<button
  class="button"
  title="The whole line and its fields (Enter)"
  aria-pressed={display.details}
  onclick={() => (display.details = !display.details)}
>
  Details
</button>

<style>
  span {
    min-width: 100px;
  }
</style>
