import type { PinTarget } from '#analyzer/casework/casework.ts';
import type { Conclusion, ConclusionDraft, Step } from '#analyzer/casework/conclusion.ts';
import { pinKey } from '#analyzer/casework/pins.ts';
import { api } from '../state/api.svelte.ts';
import type { CauseRequest } from './concluding.svelte.ts';

/** One way to fill in the dialog: as a new conclusion, or as a change to the one that the case has. */
export interface Version {
  draft: ConclusionDraft;
  /** All that can be ticked. */
  steps: Step[];
}

export class CauseForm {
  readonly basedOn: Conclusion | null;
  readonly fresh: Version;
  readonly amended: Version | null;
  isAmending: boolean;
  hasChosenSteps = false;

  constructor(known: ConclusionDraft, basedOn: Conclusion | null) {
    const { targets } = known;
    this.basedOn = basedOn;
    this.fresh = $state({ draft: known, steps: known.steps });
    this.amended = $state(
      basedOn && { draft: { ...basedOn, findingId: basedOn.replaces, targets }, steps: basedOn.steps },
    );
    this.isAmending = $state(basedOn !== null);
  }

  chooseSteps(): void {
    this.hasChosenSteps = true;
  }

  get version(): Version {
    return (this.isAmending && this.amended) || this.fresh;
  }
}

/** A dialog that is closed by mistake comes back with what was typed. */
let unfinished: { key: string; form: CauseForm } | undefined;

export async function formFor({ casework, report, targets }: CauseRequest): Promise<CauseForm> {
  const chosen: PinTarget[] = await targets;
  await casework.reload();
  const basedOn = casework.value?.conclusion ?? null;
  const key = JSON.stringify([report.id, chosen.map(pinKey), basedOn?.decidedAt, casework.value?.verdicts]);
  if (unfinished?.key !== key)
    unfinished = { key, form: new CauseForm(await api.draftConclusion(report.id, chosen), basedOn) };
  return unfinished.form;
}

export function forgetForm(): void {
  unfinished = undefined;
}
