import { LONGEST, withinLimit } from '#analyzer/casework/case-fields.ts';
import type { FindingVerdict, Pin, PinTarget, StoredVerdict } from '#analyzer/casework/casework.ts';
import type { Conclusion, ConclusionDraft } from '#analyzer/casework/conclusion.ts';
import { UNDECIDED, type Decisions } from '#analyzer/casework/decisions.ts';
import { groundsOf } from '#analyzer/casework/grounds.ts';
import { mergeText, type Merged } from '#analyzer/casework/merge-text.ts';
import { unfolded } from '#analyzer/diagnosis/finding.ts';
import type { CaseRecord } from '#db/library/case-tables.ts';
import { CASE_GONE } from '../cases.ts';
import type { Core } from '../core.ts';
import { copyOf, keepPin } from './pin-copy.ts';

/** All that the user has written in a case, on any of its snapshots. */
export interface Casework {
  record: CaseRecord;
  pins: Pin[];
  verdicts: StoredVerdict[];
  conclusion: Conclusion | null;
}

export interface CaseworkApi {
  casework(caseId: number): Casework;
  /** `basedOn` is the text that was edited. What was stored since then is merged in, never overwritten. */
  saveNotes(caseId: number, text: string, basedOn: string): Merged;
  appendToNotes(caseId: number, text: string): void;
  /** Pinning the same again adds to the comment of the pin that is there. */
  addPin(snapshotId: string, target: PinTarget, comment: string): Promise<Pin>;
  savePinComment(snapshotId: string, pinId: string, comment: string, basedOn: string): Merged;
  removePin(snapshotId: string, pinId: string): void;
  /** With `basedOn`, a reason that was stored since that one is merged in. */
  setVerdict(snapshotId: string, verdict: FindingVerdict, basedOn?: string): Promise<void>;
  removeVerdict(snapshotId: string, findingId: string): void;
  /** The verdicts and causes of the whole case, as they bear on one snapshot. */
  decisions(snapshotId: string): Promise<Decisions>;
  /** What is known about the things that the user calls the cause. Nothing is stored. */
  draftConclusion(snapshotId: string, targets: PinTarget[]): Promise<ConclusionDraft>;
  /**
   * `basedOn` is the conclusion that was edited, and what was stored since then is merged in. With null it is a new one,
   * and the words of an earlier one go into the notes.
   */
  conclude(snapshotId: string, draft: ConclusionDraft, basedOn: Conclusion | null): Promise<Conclusion>;
  /** Its words go into the notes, and its pins stay. */
  withdrawConclusion(caseId: number): void;
  /** The text of a signature file. Nothing is saved. */
  signatureOfConclusion(caseId: number): Promise<string>;
  /** JSON that may have come with a case file, so its reader must check its shape. */
  summaryEdits(snapshotId: string, audience: string): string | null;
  /** Null removes them. With `basedOn`, it fails unless that is what is stored. */
  saveSummaryEdits(snapshotId: string, audience: string, json: string | null, basedOn?: string | null): void;
}

export function caseworkApi(core: Core): CaseworkApi {
  const { library } = core.home;
  const tables = library.casework;

  function recordOf(caseId: number): CaseRecord {
    const record = library.caseTables.caseById(caseId);
    if (!record) throw new Error(CASE_GONE);
    return record;
  }

  function changeNotes(caseId: number, change: (stored: string) => Merged): Merged {
    return library.exclusively(() => {
      const record = recordOf(caseId);
      const merged = change(record.notes);
      const notes = withinLimit(merged.text, LONGEST.notes, 'the notes');
      if (notes !== record.notes) library.caseTables.changeCase({ ...record, notes });
      return merged;
    });
  }

  function workOn<T>(snapshotId: string, work: (caseId: number) => T): T {
    return library.exclusively(() => {
      const snapshot = library.snapshotTables.snapshot(snapshotId);
      if (!snapshot) throw new Error('This snapshot no longer exists.');
      library.caseTables.touchCase(snapshot.caseId);
      return work(snapshot.caseId);
    });
  }

  // Loaded on demand, so that other commands start without it.
  const concluding = (): Promise<typeof import('./conclude.ts')> => import('./conclude.ts');
  const validComment = (text: string): string => withinLimit(text, LONGEST.comment, 'a comment');

  return {
    casework: (caseId) => ({
      record: recordOf(caseId),
      pins: tables.pins(caseId),
      verdicts: tables.verdicts(caseId),
      conclusion: tables.conclusion(caseId),
    }),

    saveNotes: (caseId, text, basedOn) => changeNotes(caseId, (stored) => mergeText(basedOn, stored, text)),

    appendToNotes(caseId, text) {
      const gapAfter = (stored: string): string =>
        /(?:^|\n\n)$/.test(stored) ? '' : stored.endsWith('\n') ? '\n' : '\n\n';
      changeNotes(caseId, (stored) => ({ text: stored + gapAfter(stored) + text, keptBoth: false }));
    },

    async addPin(snapshotId, target, comment) {
      const copy = await copyOf(core, snapshotId, target);
      return workOn(snapshotId, (caseId) => keepPin(tables, caseId, snapshotId, copy, comment));
    },

    savePinComment: (snapshotId, pinId, comment, basedOn) =>
      workOn(snapshotId, () => {
        const stored = tables.pinComment(snapshotId, pinId);
        if (stored === undefined) throw new Error('This pin no longer exists.');
        const merged = mergeText(basedOn, stored, comment);
        tables.setPinComment(snapshotId, pinId, validComment(merged.text));
        return merged;
      }),

    removePin: (snapshotId, pinId) => workOn(snapshotId, () => tables.removePin(snapshotId, pinId)),

    async setVerdict(snapshotId, { findingId, verdict, reason }, basedOn) {
      if (verdict === 'dismissed' && reason.trim() === '') throw new Error('Say why it is dismissed.');
      const { entries } = await core.signatures.catalogue();
      const { findings } = (await core.snapshot(snapshotId)).cache.document('analysis');
      const finding = unfolded(findings).find(({ id }) => id === findingId);
      if (!finding) throw new Error(`This snapshot has no finding ${findingId}.`);
      const { signature, title, severity, role } = finding;
      const own = entries.find((entry) => entry.signature.id === signature && !entry.isBuiltIn);
      workOn(snapshotId, (caseId) => {
        if (verdict === 'dismissed' && tables.conclusion(caseId)?.replaces === findingId)
          throw new Error('That finding is the conclusion of this case. Withdraw the conclusion first.');
        const stored = tables
          .verdicts(caseId)
          .find((old) => old.snapshotId === snapshotId && old.findingId === findingId);
        const merged = stored && basedOn !== undefined ? mergeText(basedOn, stored.reason, reason).text : reason;
        tables.setVerdict({
          snapshotId,
          findingId,
          verdict,
          reason: withinLimit(merged.trim(), LONGEST.comment, 'a reason'),
          // The latest verdict stands, also after one from a colleague whose clock is ahead.
          decidedAt: Math.max(Date.now(), (tables.verdicts(caseId).at(-1)?.decidedAt ?? 0) + 1),
          finding: { signature, title, severity, role, signatureText: own?.text ?? null, grounds: groundsOf(finding) },
        });
      });
    },

    removeVerdict: (snapshotId, findingId) => workOn(snapshotId, () => tables.removeVerdict(snapshotId, findingId)),

    async decisions(snapshotId) {
      const isDecided = tables.hasDecisions(library.snapshotTables.snapshot(snapshotId)?.caseId ?? 0);
      return isDecided ? (await import('./decisions.ts')).decisionsOn(core, snapshotId) : UNDECIDED;
    },

    draftConclusion: async (snapshotId, targets) => (await concluding()).draftFor(core, snapshotId, targets),
    conclude: async (snapshotId, draft, basedOn) => (await concluding()).conclude(core, snapshotId, draft, basedOn),
    signatureOfConclusion: async (caseId) => (await concluding()).signatureOfConclusion(core, caseId),

    withdrawConclusion: (caseId) =>
      library.exclusively(() => {
        if (!tables.conclusion(caseId)) throw new Error('This case has no conclusion.');
        tables.retireConclusion(caseId, null);
        library.caseTables.touchCase(caseId);
      }),

    summaryEdits: (snapshotId, audience) => tables.summaryEdits(snapshotId, audience),

    saveSummaryEdits: (snapshotId, audience, json, basedOn) =>
      workOn(snapshotId, () => {
        const stored = tables.summaryEdits(snapshotId, audience);
        if (basedOn !== undefined && stored !== basedOn && stored !== json)
          throw new Error('This summary was edited elsewhere meanwhile, so it was not overwritten.');
        const edits = json && withinLimit(json, LONGEST.summaryEdits, 'the edits of a summary');
        tables.saveSummaryEdits(snapshotId, audience, edits);
      }),
  };
}
