import { draftSignatureOfConclusion } from '#analyzer/authoring/from-conclusion.ts';
import type { PinTarget } from '#analyzer/casework/casework.ts';
import { evidenceOfPin } from '#analyzer/casework/citations.ts';
import {
  CONCLUSION_TEXTS,
  MOST_EVIDENCE,
  validTexts,
  type Conclusion,
  type ConclusionDraft,
} from '#analyzer/casework/conclusion.ts';
import { draftConclusion, relateToFindings, type Scene } from '#analyzer/casework/draft-conclusion.ts';
import { mergeText } from '#analyzer/casework/merge-text.ts';
import type { Evidence } from '#analyzer/diagnosis/finding.ts';
import { KnownSecrets } from '#analyzer/redaction/known-secrets.ts';
import { readIdentity } from '#analyzer/summary/identity.ts';
import { unique } from '#analyzer/text/words.ts';
import type { Core } from '../core.ts';
import { decisionsOn, evidenceOf, verdictsOn } from './decisions.ts';
import { copyOf, keepPin, type PinCopy } from './pin-copy.ts';
import { pinSourceOf } from './pin-source.ts';

const NO_CONCLUSION = 'This case has no conclusion.';

export async function draftFor(core: Core, snapshotId: string, targets: PinTarget[]): Promise<ConclusionDraft> {
  const { evidence, scene } = await sceneOf(core, snapshotId, targets);
  return draftConclusion(targets, evidence, scene);
}

export async function conclude(
  core: Core,
  snapshotId: string,
  draft: ConclusionDraft,
  basedOn: Conclusion | null,
): Promise<Conclusion> {
  const { library } = core.home;
  const texts = validTexts(draft);
  const { copies, evidence: fresh, scene } = await sceneOf(core, snapshotId, draft.targets);
  const evidence = [...(await evidenceOf(core, draft, snapshotId)), ...fresh];
  // Its symptoms are findings of the snapshot where it was drawn.
  const isElsewhere = basedOn !== null && basedOn.snapshotId !== snapshotId;
  const { severity, replaces, explains, likenesses } = isElsewhere
    ? basedOn
    : relateToFindings({ ...draft, title: texts.title }, evidence, scene);

  return library.exclusively(() => {
    const caseId = library.snapshotTables.snapshot(snapshotId)?.caseId;
    if (caseId === undefined) throw new Error('This snapshot no longer exists.');
    const stored = library.casework.conclusion(caseId);
    const merged = { ...texts };
    if (stored && basedOn)
      for (const field of CONCLUSION_TEXTS) merged[field] = mergeText(basedOn[field], stored[field], texts[field]).text;
    const pinned = copies.map((copy) => keepPin(library.casework, caseId, snapshotId, copy, '').id);
    const addedMeanwhile = basedOn ? (stored?.pinIds.filter((id) => !basedOn.pinIds.includes(id)) ?? []) : [];
    const known = new Set(library.casework.pins(caseId).map(({ id }) => id));
    const pinIds = unique([...draft.pinIds, ...addedMeanwhile, ...pinned]).filter((id) => known.has(id));
    if (pinIds.length > MOST_EVIDENCE)
      throw new Error(`A conclusion may have up to ${MOST_EVIDENCE} pins as evidence.`);
    const conclusion: Conclusion = {
      ...validTexts(merged),
      ...{ severity, replaces, explains, likenesses, pinIds },
      snapshotId: isElsewhere ? (stored ?? basedOn).snapshotId : snapshotId,
      decidedAt: Date.now(),
    };
    if (!basedOn) library.casework.retireConclusion(caseId, conclusion);
    library.casework.setConclusion(caseId, conclusion);
    library.caseTables.touchCase(caseId);
    return conclusion;
  });
}

export async function signatureOfConclusion(core: Core, caseId: number): Promise<string> {
  const { library } = core.home;
  const conclusion = library.casework.conclusion(caseId);
  if (!conclusion) throw new Error(NO_CONCLUSION);
  const { snapshotId } = conclusion;
  if (snapshotId === null) throw new Error('The snapshot of this conclusion is deleted, so there is nothing to match.');
  const [cause] = (await decisionsOn(core, snapshotId)).causes;
  if (!cause) throw new Error(NO_CONCLUSION);
  const secrets = new KnownSecrets(await core.derive(snapshotId, 'secrets'), await core.derive(snapshotId, 'oddNames'));
  const data = await core.snapshot(snapshotId);
  const analysis = data.cache.document('analysis');
  const identity = { ...readIdentity(data, analysis), customer: library.caseTables.caseById(caseId)?.customer };
  return draftSignatureOfConclusion(conclusion, cause, analysis, { secrets, identity, graph: pinSourceOf(data).graph });
}

async function sceneOf(
  core: Core,
  snapshotId: string,
  targets: PinTarget[],
): Promise<{ copies: PinCopy[]; evidence: Evidence[]; scene: Scene }> {
  const copies: PinCopy[] = [];
  for (const target of targets) copies.push(await copyOf(core, snapshotId, target));
  const { verdicts } = await verdictsOn(core, snapshotId);
  const source = pinSourceOf(await core.snapshot(snapshotId));
  return { copies, evidence: copies.flatMap((copy) => evidenceOfPin(copy, source)), scene: { ...source, verdicts } };
}
