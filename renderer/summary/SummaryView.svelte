<script lang="ts">
  import type { Audience } from '#analyzer/summary/document.ts';
  import type { Format } from '#analyzer/summary/formats/formats.ts';
  import type { ExportedSummary } from '#electron/service/summary/api.ts';
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { preferences } from '../state/preferences.svelte.ts';
  import Tabs from '../ui/Tabs.svelte';
  import { editorOf } from './editor.svelte.ts';
  import ExportBar from './ExportBar.svelte';
  import Workbench from './Workbench.svelte';

  const TABS: { id: Audience; title: string }[] = [
    { id: 'engineering', title: 'Hand-over' },
    { id: 'customer', title: 'Customer reply' },
    { id: 'closing', title: 'Closing reply' },
    { id: 'rca', title: 'Root-cause analysis' },
    { id: 'impact', title: 'Impact statement' },
  ];

  const { report } = getSnapshot();
  const audience = $derived(preferences.current.summaryAudience);
  const anonymize = $derived(preferences.current.anonymize);
  /** Never remembered, so that notes leave only when they were asked for this time. */
  let wantsNotes = $state(false);
  const withNotes = $derived(wantsNotes && audience === 'engineering');
  const options = $derived({ audience, anonymize, withNotes });
  const editor = $derived(editorOf(report.id, audience));
  const standing = $derived(
    [
      anonymize
        ? 'Secrets are masked, and names and addresses replaced. Read it through before you publish it.'
        : 'Secrets are masked. Host names and addresses are not.',
      `Your notes, comments and reasons are ${withNotes ? 'included' : 'left out'}.`,
    ].join(' '),
  );
  /** What came of the last export, for as long as the choices are those that it was made with. */
  let outcome = $state({ text: '', of: '' });
  const chosen = $derived(`${JSON.stringify(options)} ${editor.revision}`);

  async function make(format: Format): Promise<ExportedSummary> {
    const [source, ordered] = [editor, options];
    await source.flush();
    if (source.unsaved) throw new Error('your latest edits are not stored.');
    return api.exportSummary(report.id, ordered, format);
  }
</script>

<div class="column">
  <div class="toolbar">
    <Tabs
      label="Audience"
      tabs={TABS}
      current={audience}
      onchoose={(id) => preferences.change({ summaryAudience: id })}
    />
    <div class="row ticks">
      <label class="row">
        <input
          type="checkbox"
          bind:checked={() => anonymize, (checked) => preferences.change({ anonymize: checked })}
        />
        Anonymize
      </label>
      {#if audience === 'engineering'}
        <label class="row" title="Your notes, the comments on pins, the reasons of verdicts and how the case ended">
          <input type="checkbox" bind:checked={wantsNotes} /> Include my notes
        </label>
      {/if}
    </div>
    <ExportBar {make} onstatus={(text) => (outcome = { text, of: chosen })} />
  </div>
  <div class="grow">
    {#key editor}<Workbench {editor} {options} />{/key}
  </div>
  <p class="dim wrap status" role="status">{outcome.of === chosen ? outcome.text : standing}</p>
</div>

<style>
  label {
    gap: 6px;
  }
  .ticks {
    gap: 14px;
    margin-right: auto;
    padding-left: 6px;
  }
  .status {
    flex: none;
    padding: 5px 14px;
    border-top: 1px solid var(--line);
    font-size: 12px;
  }
</style>
