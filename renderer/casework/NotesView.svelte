<script lang="ts">
  import { counted, formatBytes } from '#analyzer/text/words.ts';
  import DeleteCaseDialog from '../cases/DeleteCaseDialog.svelte';
  import HandOverDialog from '../cases/HandOverDialog.svelte';
  import { api } from '../state/api.svelte.ts';
  import { getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import { revisions } from '../state/revisions.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Section from '../ui/Section.svelte';
  import CaseForm from './CaseForm.svelte';
  import { getCasework } from './casework.svelte.ts';
  import CauseButton from './CauseButton.svelte';
  import ConclusionActions from './ConclusionActions.svelte';
  import NotesEditor from './NotesEditor.svelte';
  import PinCard from './PinCard.svelte';
  import type { NotesRoute } from './route.ts';
  import SnapshotList from './SnapshotList.svelte';
  import VerdictList from './VerdictList.svelte';

  const { route }: { route: NotesRoute } = $props();

  const { caseId } = getSnapshot().report;
  const casework = getCasework();
  const listed = load(() => (void revisions.library, api.getCase(caseId)));
  const snapshots = $derived(listed.value?.snapshots ?? []);
  let dialog = $state<'hand-over' | 'delete' | null>(null);

  $effect(() => (void route, void casework.reload()));
</script>

<Loaded from={casework} what="the case notes">
  {#snippet children({ record, texts, pins, verdicts, conclusion })}
    <div class="notes">
      <div class="column writing">
        <CaseForm {record} {texts} onchange={casework.reload} />
        <div class="grow"><NotesEditor notes={texts.notes} /></div>
      </div>
      <div class="kept">
        <Section title="Conclusion">
          {#if conclusion}
            <div class="card">
              <div class="conclusion">
                <strong class="wrap">{conclusion.title}</strong>
                {#each [conclusion.explanation, conclusion.fix].filter(Boolean) as text, position (position)}
                  <p class="wrap">{text}</p>
                {/each}
              </div>
              <div class="row"><ConclusionActions /></div>
            </div>
          {:else}
            <p class="row dim">
              <span class="grow">
                None yet. Findings, log lines, objects, fields and config changes can each be the cause.
              </span>
              <CauseButton label="Write one…" />
            </p>
          {/if}
        </Section>
        <Section title="Pins">
          {#if pins.length > 0}
            <ul class="pins">
              {#each pins as pin (pin.id)}<PinCard {pin} comment={texts.commentOn(pin)} {snapshots} />{/each}
            </ul>
          {:else}
            <p class="dim">Nothing is pinned yet. Findings, log lines, objects and diffs each have a Pin button.</p>
          {/if}
        </Section>
        <Section title="Verdicts">
          {#if verdicts.length > 0}
            <VerdictList {verdicts} {snapshots} />
          {:else}
            <p class="dim">No finding is confirmed or dismissed yet.</p>
          {/if}
        </Section>
        <Section title="Snapshots">
          <Loaded from={listed} what="the snapshots">
            {#snippet children(whole)}
              <SnapshotList {snapshots} />
              <div class="row whole">
                <span class="dim grow">
                  {counted(snapshots.length, 'snapshot')}, {formatBytes(whole.bytes)} on disk
                </span>
                <div class="row">
                  <button class="button" onclick={() => (dialog = 'hand-over')}>Hand over…</button>
                  <button class="button" onclick={() => (dialog = 'delete')}>Delete case…</button>
                </div>
              </div>
              {#if dialog === 'hand-over'}
                <HandOverDialog record={whole} onclose={() => (dialog = null)} />
              {:else if dialog === 'delete'}
                <DeleteCaseDialog record={whole} onclose={() => (dialog = null)} />
              {/if}
            {/snippet}
          </Loaded>
        </Section>
      </div>
    </div>
  {/snippet}
</Loaded>

<style>
  .notes {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    height: 100%;
  }
  .writing {
    gap: 16px;
    padding: 18px 20px 20px;
  }
  .kept {
    overflow: auto;
    padding: 0 20px 20px;
    border-left: 1px solid var(--line);
    background: var(--raise);
  }
  .conclusion {
    display: grid;
    gap: 4px;
  }
  .pins {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .whole {
    flex-wrap: wrap;
    margin-top: 10px;
  }
  .whole .grow {
    min-width: max-content;
  }
  @container (width < 800px) {
    .notes {
      display: block;
      overflow: auto;
    }
    .writing {
      height: max(440px, 70%);
    }
    .kept {
      border-top: 1px solid var(--line);
      border-left: 0;
    }
  }
</style>
