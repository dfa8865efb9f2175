<script lang="ts">
  import type { Evidence } from '#analyzer/diagnosis/finding.ts';
  import type { LineRange } from '#analyzer/manifests/locate-field.ts';
  import CauseButton from '../casework/CauseButton.svelte';
  import PinButton from '../casework/PinButton.svelte';
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Lines from '../ui/Lines.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import SecretsToggle from '../ui/SecretsToggle.svelte';
  import MakeSignature from './MakeSignature.svelte';

  interface Props {
    source: string;
    evidence?: Evidence;
    line?: number;
    markedText: string;
  }

  const { source, evidence, line: linked, markedText }: Props = $props();

  const PAGE = 1000;

  const { report } = getSnapshot();
  let textArea = $state<HTMLElement>();
  let revealed = $state(false);
  let selected = $state.raw<{ text: string; firstLine: number; lastLine: number }>();
  /** The line that the user has moved to, if they have left the evidence. */
  let visited = $state<number>();

  async function locate(): Promise<LineRange | null> {
    if (evidence?.object) return api.locateField(report.id, evidence.object, evidence.field ?? []);
    const line = evidence?.line ?? linked;
    return line ? { first: line, last: line } : null;
  }

  function onselectionchange(): void {
    const selection = document.getSelection();
    const text = textArea?.contains(selection?.anchorNode ?? null) ? (selection?.toString().trim() ?? '') : '';
    const numbers = [selection?.anchorNode, selection?.focusNode].flatMap((node) => {
      const row = (node instanceof Element ? node : node?.parentElement)?.closest('.line');
      return Number(row?.firstElementChild?.textContent) || [];
    });
    if (!text || numbers.length === 0) return void (selected = undefined);
    // A selection of whole lines ends at the start of the next.
    const firstLine = Math.min(...numbers);
    selected = { text, firstLine, lastLine: Math.min(Math.max(...numbers), firstLine + text.split('\n').length - 1) };
  }

  const page = load(async () => {
    const [reveal, line] = [revealed, visited];
    const marked = await locate();
    const focus = line ?? marked?.first ?? 1;
    const firstLine = Math.max(1, line ?? focus - PAGE / 2);
    const text = await api.readLines(report.id, source, firstLine, PAGE, reveal);
    // In a long field, go to the part that matched.
    const within = marked && line === undefined ? text.lines.slice(focus - firstLine, marked.last - firstLine + 1) : [];
    return {
      ...text,
      marked,
      focus:
        focus +
        Math.max(
          0,
          within.findLastIndex((each) => markedText !== '' && each.includes(markedText)),
        ),
    };
  });
</script>

<svelte:document {onselectionchange} />

<div class="column">
  <div class="toolbar">
    <h1 class="mono grow clip" title={source}><bdi>{source}</bdi></h1>
    <SecretsToggle bind:revealed />
  </div>
  <Loaded from={page} what="this file">
    {#snippet children({ lines, firstLine, totalLines, marked, focus })}
      {const lastLine = $derived(firstLine + lines.length - 1)}
      <div class="grow text" bind:this={textArea}>
        {#if totalLines === 0}
          <Notice title="This file is empty">
            <p>The collector writes an empty file when it cannot reach a node, so that is no sign of health.</p>
          </Notice>
        {:else}
          {#key firstLine}<Lines label="File" {lines} {firstLine} {marked} {markedText} scrollTo={focus} />{/key}
        {/if}
        {#if selected}
          <!-- The selection must outlast the click. -->
          <div class="row actions" role="none" onmousedown={(event) => event.preventDefault()}>
            <PinButton target={{ kind: 'lines', source, firstLine: selected.firstLine, lastLine: selected.lastLine }} />
            <CauseButton
              target={{ kind: 'lines', source, firstLine: selected.firstLine, lastLine: selected.lastLine }}
            />
            <MakeSignature {source} sample={() => selected?.text ?? ''} />
          </div>
        {/if}
      </div>
      {#if lines.length < totalLines}
        <footer class="row dim">
          <span class="grow clip">
            Lines {firstLine.toLocaleString('en-US')}–{lastLine.toLocaleString('en-US')} of {totalLines.toLocaleString(
              'en-US',
            )}
          </span>
          {#if marked && visited !== undefined}<button class="link" onclick={() => (visited = undefined)}>
              Back to the evidence
            </button>{/if}
          <button class="link" disabled={firstLine === 1} onclick={() => (visited = 1)}>Start</button>
          <button class="link" disabled={firstLine === 1} onclick={() => (visited = Math.max(1, firstLine - PAGE))}>
            Earlier
          </button>
          <button class="link" disabled={lastLine >= totalLines} onclick={() => (visited = lastLine + 1)}>Later</button>
          <button
            class="link"
            disabled={lastLine >= totalLines}
            onclick={() => (visited = Math.max(1, totalLines - PAGE + 1))}
          >
            End
          </button>
        </footer>
      {/if}
    {/snippet}
  </Loaded>
</div>

<style>
  h1 {
    direction: rtl;
    text-align: left;
  }
  .text {
    position: relative;
  }
  /* They float, so that the text does not move while it is being selected. */
  .actions {
    position: absolute;
    right: 20px;
    bottom: 14px;
    max-width: 80%;
  }
  footer {
    gap: 14px;
    padding: 5px 14px;
    border-top: 1px solid var(--line);
    background: var(--raise);
    white-space: nowrap;
  }
</style>
