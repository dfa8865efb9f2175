<script lang="ts" module>
  import type { Format } from '#analyzer/summary/formats/formats.ts';

  let format = $state<Format>('md');
</script>

<script lang="ts">
  import { FORMAT_IDS, FORMATS } from '#analyzer/summary/formats/formats.ts';
  import { decodeText } from '#analyzer/text/decode.ts';
  import { messageOf } from '#analyzer/text/words.ts';
  import type { ExportedSummary } from '#electron/service/summary/api.ts';

  interface Props {
    make: (format: Format) => Promise<ExportedSummary>;
    onstatus: (status: string) => void;
  }

  const { make, onstatus }: Props = $props();

  let isBusy = $state(false);

  async function deliver(verb: string, send: (made: ExportedSummary) => Promise<string | null>): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    try {
      const made = await make(format);
      const outcome = await send(made);
      if (outcome) onstatus([outcome, ...made.warnings].join(' · '));
    } catch (error) {
      onstatus(`It was not ${verb}: ${messageOf(error)}`);
    }
    isBusy = false;
  }

  const copy = (): Promise<void> =>
    deliver('copied', async ({ bytes }) => {
      await window.desktop.copyText(decodeText(bytes));
      return `Copied as ${FORMATS[format].name}`;
    });

  const save = (): Promise<void> =>
    deliver('saved', async ({ name, bytes }) => {
      const path = await window.desktop.saveFile(name, bytes);
      return path && `Saved to ${path}`;
    });
</script>

<div class="row" aria-busy={isBusy}>
  <select aria-label="Format" bind:value={format}>
    {#each FORMAT_IDS as id (id)}<option value={id}>{FORMATS[id].name}</option>{/each}
  </select>
  <button class="button" disabled={format === 'pdf'} onclick={copy}>Copy</button>
  <button class="button primary" onclick={save}>Save as {FORMATS[format].name}…</button>
</div>
