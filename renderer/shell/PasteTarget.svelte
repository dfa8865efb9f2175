<script lang="ts">
  import { splitLines } from '#analyzer/text/decode.ts';
  import { counted } from '#analyzer/text/words.ts';
  import { imports } from '../state/imports.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { destinationsFrom, type OpenCase } from './destinations.ts';

  const { open }: { open?: OpenCase } = $props();

  const destinations = $derived(destinationsFrom(open));
  let pasted = $state<string>();
  let choice = $state(0);

  function onpaste({ target, clipboardData }: ClipboardEvent): void {
    if (target instanceof Element && target.closest('input:not([type=checkbox]), textarea, dialog')) return;
    const text = clipboardData?.getData('text/plain') ?? '';
    if (text.trim() === '') return;
    if (open) [pasted, choice] = [text, 0];
    else imports.startPaste(text);
  }
</script>

<svelte:window {onpaste} />

{#if pasted !== undefined}
  {const text = $derived(pasted)}
  <Dialog
    title="Import {counted(splitLines(text).length, 'pasted line')} as"
    action="Import"
    onconfirm={async () => imports.startPaste(text, destinations[choice]?.target)}
    onclose={() => (pasted = undefined)}
  >
    {#each destinations as { title, detail }, position (title)}
      <label>
        <input type="radio" name="destination" value={position} bind:group={choice} />
        <span class="wrap">{title}<br /><span class="dim">{detail}</span></span>
      </label>
    {/each}
  </Dialog>
{/if}

<style>
  label {
    display: flex;
    align-items: baseline;
    gap: 8px;
  }
  input {
    accent-color: var(--accent);
  }
</style>
