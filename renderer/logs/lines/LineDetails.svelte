<script lang="ts">
  import { readable } from '#analyzer/logs/readable.ts';
  import { withVisibleControls } from '#analyzer/text/words.ts';
  import type { LogRow } from '#electron/service/logs/api.ts';
  import MomentLink from '../moment/MomentLink.svelte';
  import SignatureMark from './SignatureMark.svelte';

  const { row }: { row: LogRow } = $props();

  const { message, fields } = $derived(readable(row));
  const header = $derived(
    Object.entries({ Level: row.level, Host: row.host, Process: row.tag, Caller: row.caller, Noise: row.noise }),
  );

  function indented(value: string): string {
    try {
      // Parsing would round a long integer.
      return /^[{[]/.test(value) && !/[:,[]-?\d{16}/.test(value) ? JSON.stringify(JSON.parse(value), null, 2) : value;
    } catch {
      return value;
    }
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<section class="scroll" aria-label="Details of the line" tabindex="0">
  <p class="mono wrap">{withVisibleControls(message)}</p>
  <dl class="facts">
    {#each fields as [key, value], at (at)}
      <dt class="mono clip">{withVisibleControls(key)}</dt>
      <dd class="mono wrap">{withVisibleControls(indented(value))}</dd>
    {/each}
    {#if row.signatures.length > 0}
      <dt>Signatures</dt>
      <dd>
        {#each row.signatures as signature (signature.id)}<SignatureMark
            {signature}
            sources={[row.stored.source]}
          />{/each}
      </dd>
    {/if}
    {#if row.time !== null}
      <dt>Time</dt>
      <dd><MomentLink time={row.time} sources={[row.source]} line={row.line} /></dd>
    {/if}
    {#each header as [name, value] (name)}
      {#if value}
        <dt>{name}</dt>
        <dd>{value}</dd>
      {/if}
    {/each}
    <dt>File</dt>
    <dd class="mono">{row.stored.source}:{row.stored.line}</dd>
  </dl>
</section>

<style>
  section {
    display: grid;
    flex: none;
    align-content: start;
    gap: 8px;
    height: 28%;
    padding: 10px 14px;
    border-top: 1px solid var(--line);
    background: var(--raise);
  }
  dt {
    max-width: 220px;
  }
</style>
