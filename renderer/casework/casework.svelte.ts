import { untrack } from 'svelte';
import type { FindingVerdict, Pin, PinTarget, StoredVerdict } from '#analyzer/casework/casework.ts';
import type { Conclusion, ConclusionDraft } from '#analyzer/casework/conclusion.ts';
import { UNDECIDED, type Decisions, type FollowedCause } from '#analyzer/casework/decisions.ts';
import { judge, leadingFinding, rememberedCauses, type Judged, type Judgement } from '#analyzer/casework/judge.ts';
import { pinKey } from '#analyzer/casework/pins.ts';
import type { Finding } from '#analyzer/diagnosis/finding.ts';
import type { SnapshotReport } from '#analyzer/diagnosis/report.ts';
import { messageOf } from '#analyzer/text/words.ts';
import type { Casework } from '#electron/service/casework/api.ts';
import { api } from '../state/api.svelte.ts';
import { getSnapshot } from '../state/context.ts';
import type { Loading } from '../state/loading.svelte.ts';
import { revisions } from '../state/revisions.svelte.ts';
import { readCasework, type CaseTexts } from './case-texts.ts';

export type StandingFinding = Judged<Finding, StoredVerdict>;

export interface LoadedCasework extends Casework {
  texts: CaseTexts;
  /** Of the open snapshot. */
  decisions: Decisions;
  judgement: Judgement<Finding, StoredVerdict>;
}

/** The user's work on the open snapshot's case. */
export class OpenCasework implements Loading<LoadedCasework> {
  value = $state.raw<LoadedCasework>();
  error = $state<string>();
  private readonly report: SnapshotReport;
  private readonly unjudged: LoadedCasework['judgement'];
  /** An earlier load may end after a later one. */
  private turn = 0;
  private shownTurn = 0;
  private judgedUnder = JSON.stringify(UNDECIDED);

  constructor(report: SnapshotReport) {
    this.report = report;
    this.unjudged = judge(report.findings, [] as StoredVerdict[]);
  }

  /** The open snapshot's, without those that the user has dismissed. */
  get findings(): StandingFinding[] {
    return (this.value?.judgement ?? this.unjudged).findings;
  }

  get dismissed(): StandingFinding[] {
    return this.value?.judgement.dismissed ?? [];
  }

  get leadingId(): string | undefined {
    return leadingFinding(this.value?.judgement ?? this.unjudged)?.id;
  }

  get rememberedCauses(): StoredVerdict[] {
    return rememberedCauses(this.value?.judgement ?? this.unjudged);
  }

  /** Those that were established in another snapshot. */
  get followedCauses(): FollowedCause[] {
    return this.value?.decisions.causes.filter(({ fate }) => fate !== null) ?? [];
  }

  /** For the finding that the conclusion replaces, that is the conclusion. */
  judged(finding: Finding): StandingFinding {
    const heir = this.value?.decisions.causes.find(({ replaces, isInForce }) => isInForce && replaces === finding.id);
    const isIt = ({ id }: Finding): boolean => id === (heir?.finding ?? finding).id;
    return this.findings.find(isIt) ?? this.dismissed.find(isIt) ?? { ...finding, verdict: null };
  }

  readonly reload = async (): Promise<void> => {
    try {
      const turn = ++this.turn;
      const [work, decisions] = await Promise.all([readCasework(this.report.caseId), api.decisions(this.report.id)]);
      if (turn < this.shownTurn) return;
      // The same findings keep their views as they are, with whatever the user has unfolded.
      const stamp = JSON.stringify(decisions);
      const judgement =
        stamp === this.judgedUnder
          ? (this.value?.judgement ?? this.unjudged)
          : judge(this.report.findings, decisions.verdicts, decisions.causes);
      [this.value, this.error, this.judgedUnder, this.shownTurn] = [
        { ...work, decisions, judgement },
        undefined,
        stamp,
        turn,
      ];
    } catch (error) {
      // What is on the screen stays, since it may hold text that is not saved yet.
      if (!this.value) this.error = messageOf(error);
    }
  };

  pinOf(target: PinTarget): Pin | undefined {
    const key = pinKey(target);
    return this.value?.pins.find((pin) => pin.snapshotId === this.report.id && pinKey(pin.target) === key);
  }

  async addPin(target: PinTarget, comment: string): Promise<Pin> {
    const added = api.addPin(this.report.id, target, comment);
    await this.change(added);
    return added;
  }

  removePin(pin: Pin): Promise<void> {
    this.value?.texts.commentOn(pin).discard();
    return this.change(api.removePin(pin.snapshotId, pin.id));
  }

  setVerdict(verdict: FindingVerdict, reasonSeen: string): Promise<void> {
    return this.change(api.setVerdict(this.report.id, verdict, reasonSeen));
  }

  removeVerdict({ snapshotId, findingId }: StoredVerdict): Promise<void> {
    return this.change(api.removeVerdict(snapshotId, findingId));
  }

  conclude(draft: ConclusionDraft, basedOn: Conclusion | null): Promise<void> {
    return this.change(api.conclude(this.report.id, draft, basedOn));
  }

  withdrawConclusion(): Promise<void> {
    return this.change(api.withdrawConclusion(this.report.caseId));
  }

  private async change(request: Promise<unknown>): Promise<void> {
    await request;
    await this.reload();
    revisions.library++;
  }
}

const byReport = new WeakMap<SnapshotReport, OpenCasework>();
let latest: OpenCasework | undefined;

// The command line may have changed something meanwhile.
window.addEventListener('focus', () => void latest?.reload());

/** Like `getSnapshot`, call it while a component starts. */
export function getCasework(): OpenCasework {
  const { report } = getSnapshot();
  const known = byReport.get(report);
  if (known) return known;
  const casework = new OpenCasework(report);
  byReport.set(report, (latest = casework));
  void untrack(casework.reload);
  return casework;
}
