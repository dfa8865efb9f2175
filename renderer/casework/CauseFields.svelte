<script lang="ts">
  import { stepsOfFix } from '#analyzer/casework/fix-steps.ts';
  import { judge } from '#analyzer/casework/judge.ts';
  import { PIN_KINDS, pinKey } from '#analyzer/casework/pins.ts';
  import { rootsOf, symptomsOf, type Finding } from '#analyzer/diagnosis/finding.ts';
  import { RISK_LABELS } from '#analyzer/diagnosis/wording.ts';
  import { counted } from '#analyzer/text/words.ts';
  import { RISK_HEALTH } from '../findings/tones.ts';
  import Badge from '../ui/Badge.svelte';
  import type { CauseForm } from './cause-form.svelte.ts';
  import type { CauseRequest } from './concluding.svelte.ts';
  import TextArea from './TextArea.svelte';

  const { form, request }: { form: CauseForm; request: CauseRequest } = $props();

  const { casework, report } = $derived(request);
  const { draft, steps } = $derived(form.version);
  const diagnosed = $derived(judge(report.findings, casework.value?.decisions.verdicts ?? []).findings);
  const isElsewhere = $derived(form.isAmending && form.basedOn?.snapshotId !== report.id);
  const failures = $derived(isElsewhere ? [] : rootsOf(diagnosed).filter(({ id }) => id !== draft.findingId));
  const chosenKeys = $derived(draft.targets.map(pinKey));
  const pins = $derived(
    casework.value?.pins.filter((pin) => pin.snapshotId !== report.id || !chosenKeys.includes(pinKey(pin.target))) ??
      [],
  );
  const isRisky = $derived(stepsOfFix({ fix: draft.fix, risk: null }).some(({ risk }) => risk === 'high'));

  const followersOf = (root: Finding): string[] => symptomsOf(root, diagnosed).map(({ finding }) => finding.id);

  function explain(root: Finding, isTicked: boolean): void {
    const family = [root.id, ...followersOf(root)];
    draft.explains = [...draft.explains.filter((id) => !family.includes(id)), ...(isTicked ? [root.id] : [])];
  }

  const isKept = (position: number): boolean => draft.steps.some(({ text }) => text === steps[position]?.text);

  /** A fix of one's own takes the place of the known steps, but not of their warnings. */
  function typeFix(fix: string): void {
    draft.fix = fix;
    if (!form.isAmending && !form.hasChosenSteps)
      draft.steps = steps.filter(({ risk }) => risk === 'do-not' || !fix.trim());
  }

  function keep(position: number, isTicked: boolean): void {
    form.chooseSteps();
    draft.steps = steps.filter((_, at) => (at === position ? isTicked : isKept(at)));
  }
</script>

<div class="fields" {@attach (fields: HTMLElement) => fields.querySelector('textarea')?.focus()}>
  {#if form.amended && draft.targets.length > 0}
    <div class="row choice" role="radiogroup" aria-label="This case has a conclusion">
      <label class="row">
        <input type="radio" value={true} bind:group={form.isAmending} /> Add it to the conclusion as evidence
      </label>
      <label class="row">
        <input type="radio" value={false} bind:group={form.isAmending} /> Begin a new conclusion
      </label>
    </div>
  {/if}
  <label>
    <span>Title</span>
    <TextArea label="Title" placeholder="The cause, in one sentence" submitsOnEnter bind:value={draft.title} />
  </label>
  <label>
    <span>Explanation</span>
    <TextArea
      label="Explanation"
      placeholder="How it brings the failure about"
      rows={2}
      bind:value={draft.explanation}
    />
  </label>
  <label>
    <span>Fix</span>
    <TextArea
      label="Fix"
      placeholder="Each paragraph is a step. Put commands on lines of their own"
      rows={2}
      bind:value={() => draft.fix, typeFix}
    />
  </label>
  {#if draft.fix.trim()}
    <label class="row risk">
      <span>Risk of the fix</span>
      <select bind:value={draft.risk}>
        <option value={null}>By its words: {isRisky ? 'high' : 'low'}</option>
        <option value="low">Low</option>
        <option value="high">High</option>
      </select>
      <span>A step that can take a master down gets its conditions either way.</span>
    </label>
  {/if}
  {#if steps.length > 0}
    <fieldset>
      <legend>Known steps to keep, with their risks and conditions</legend>
      {#each steps as { text, risk }, position (position)}
        <label class="tick">
          <input type="checkbox" bind:checked={() => isKept(position), (isTicked) => keep(position, isTicked)} />
          <div><Badge health={RISK_HEALTH[risk]} text={RISK_LABELS[risk]} /> {text}</div>
        </label>
      {/each}
    </fieldset>
  {/if}
  {#if failures.length > 0}
    <fieldset>
      <legend>It explains these, which become its symptoms</legend>
      {#each failures as root (root.id)}
        {const count = $derived(followersOf(root).length)}
        <label class="tick">
          <input
            type="checkbox"
            bind:checked={() => draft.explains.includes(root.id), (isTicked) => explain(root, isTicked)}
          />
          <div>
            {root.title}
            {#if count > 0}<span class="dim">and {counted(count, 'that follows', 'that follow')}</span>{/if}
          </div>
        </label>
      {/each}
    </fieldset>
  {/if}
  {#if pins.length > 0}
    <fieldset>
      <legend>{draft.targets.length > 0 ? 'Further evidence' : 'Evidence'}</legend>
      {#each pins as { id, target, title } (id)}
        <label class="tick">
          <input
            type="checkbox"
            bind:checked={
              () => draft.pinIds.includes(id),
              (isTicked) =>
                (draft.pinIds = [...draft.pinIds.filter((other) => other !== id), ...(isTicked ? [id] : [])])
            }
          />
          <div><span class="dim">{PIN_KINDS[target.kind]}</span> {title}</div>
        </label>
      {/each}
    </fieldset>
  {/if}
  <label>
    <span>Prevention</span>
    <TextArea label="Prevention" placeholder="For the root-cause analysis (optional)" bind:value={draft.prevention} />
  </label>
  <p class="dim">
    Replies give these words to the customer, with secrets masked.
    {#if draft.targets.length > 0}What you chose is pinned as evidence.{/if}
    {#if form.basedOn && !form.isAmending}The earlier conclusion goes into the notes.{/if}
  </p>
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    max-height: calc(100vh - 200px);
    overflow: auto;
  }
  label:not([class*='row'], .tick) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }
  label > span,
  legend {
    padding: 0;
    color: var(--dim);
    font-size: 12px;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .choice,
  .risk {
    flex-wrap: wrap;
    gap: 4px 14px;
  }
  [type='radio'] {
    margin: 0;
    accent-color: var(--accent);
  }
  .tick {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 8px;
    padding: 3px 0;
    overflow-wrap: anywhere;
  }
</style>
