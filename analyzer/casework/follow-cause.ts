import type { CompareSide } from '../compare/side.ts';
import { rootsOf, symptomsOf, unfolded, type ChainStep, type Finding } from '../diagnosis/finding.ts';
import { isKind, isSameRef, KINDS, uniqueRefs } from '../manifests/refs.ts';
import { earliest } from '../text/time.ts';
import type { Carried } from './carry.ts';
import type { StoredVerdict } from './casework.ts';
import { CONCLUSION, stepOf, type Conclusion, type Step } from './conclusion.ts';
import { bareFinding, findingOfVerdict, type Cited, type Fate, type FollowedCause } from './decisions.ts';
import { fateInSameTicket, fateOf, twinOf, type Established } from './fate.ts';
import { stepsOfFix } from './fix-steps.ts';
import { groundsOf } from './grounds.ts';

/** The snapshot that is being looked at, and the one where a cause was established. */
export interface View extends Pick<FollowedCause, 'origin' | 'relation'>, Carried {
  here: CompareSide;
  /** Null if it is deleted, or cannot be read. */
  there: CompareSide | null;
  /** Set if both were cut from one text, and nothing shows that they are of one cluster. */
  mayBeElsewhere: boolean;
}

/** Its remedies are still to be made of `steps`, by the gate. */
export interface UngatedCause extends FollowedCause {
  steps: Step[];
}

export function followConclusion(conclusion: Conclusion, evidence: Cited[], view: View): UngatedCause {
  const { title, explanation, severity } = conclusion;
  const { here, there, origin, relation } = view;
  const known = unfolded(there?.findings ?? []);
  const replaced = known.find(({ id }) => id === conclusion.replaces) ?? null;
  const symptoms = known.filter(({ id }) => conclusion.explains.includes(id));
  const ofOrigin = evidence.filter(
    ({ snapshot }) => (snapshot?.id ?? (relation === 'same' && origin?.id)) === origin?.id,
  );
  const fate = fateIn(view, { finding: replaced, evidence: ofOrigin, symptoms });
  const twin =
    relation === 'same' ? replaced : replaced && fate?.state === 'present' && twinOf(replaced, here.findings);
  // The same signature on another subject is another failure.
  const heir = twin && replaced && !concernsOthers(twin, replaced) ? twin : undefined;
  const explained = explainedHere(conclusion.explains, symptoms, heir, view);
  const quoted =
    heir?.evidence ?? (replaced?.evidence ?? []).map((piece) => ({ ...piece, snapshot: origin ?? undefined }));
  const finding: Finding = {
    ...bareFinding({ id: CONCLUSION, signature: CONCLUSION, title, severity, role: 'cause' }),
    area: (replaced ?? symptoms[0])?.area ?? 'general',
    names: replaced?.names ?? [],
    meaning: explanation,
    confidence: { level: 'high', reason: 'it is the conclusion of this case' },
    since: earliest([...(heir ? [heir] : []), ...explained].map(({ since }) => since)),
    objects: uniqueRefs([...evidence.flatMap(({ object }) => object ?? []), ...(heir?.objects ?? [])]),
    configStep: [heir, ...explained].find((each) => each?.configStep)?.configStep ?? null,
    evidence: [...evidence, ...quoted].filter(
      (piece, at, all) => at === all.findIndex(({ source, text }) => source === piece.source && text === piece.text),
    ),
    remedies: heir?.remedies ?? [],
    references: replaced?.references ?? [],
    chain: chainOf(heir, explained, evidence, here.findings),
  };
  return {
    ...{ finding, origin, relation, fate },
    replaces: heir?.id ?? null,
    explains: explained.map(({ id }) => id),
    isInForce: isInForce(fate, view) && (!twin || heir !== undefined),
    steps: [...stepsOfFix(conclusion), ...conclusion.steps],
  };
}

export function followConfirmed(verdict: StoredVerdict, view: View): UngatedCause {
  const { here, there, origin, relation, verdicts } = view;
  const isIt = ({ id }: Finding): boolean => id === verdict.findingId;
  const stated = unfolded(there?.findings ?? []).find(isIt);
  const bare = { origin, relation, replaces: null, explains: [], steps: [] };
  const own = verdicts.some(({ findingId, verdict: word }) => findingId === verdict.findingId && word === 'confirmed');
  const listed = own ? unfolded(here.findings).find(isIt) : undefined;
  if (listed || relation === 'same') {
    const fate: Fate = { state: 'present', symptoms: 'unknown', detail: 'It has the same evidence here.' };
    const finding = listed ?? findingOfVerdict(verdict);
    return { ...bare, finding, fate: relation === 'same' ? null : fate, isInForce: listed !== undefined };
  }
  const symptoms = stated && there ? symptomsOf(stated, there.findings).map(({ finding }) => finding) : [];
  const fate = fateIn(view, { finding: stated ?? null, evidence: [], symptoms });
  const explained = explainedHere([], symptoms, undefined, view);
  const finding: Finding = {
    ...(stated ?? findingOfVerdict(verdict)),
    ...{ role: 'cause', explainedBy: null, linkReason: null, configStep: null, remedies: [] },
    evidence: (stated?.evidence ?? []).map((piece) => ({ ...piece, snapshot: origin ?? undefined })),
    chain: chainOf(undefined, explained, [], here.findings),
  };
  // Where it is present, the finding here speaks for itself, and is judged anew.
  const isPresent = fate?.state === 'present';
  return {
    ...bare,
    finding,
    fate: isPresent ? { ...fate, detail: 'The diagnosis finds it here too, but with other evidence.' } : fate,
    explains: explained.map(({ id }) => id),
    isInForce: !isPresent && isInForce(fate, view),
    steps: (stated?.remedies ?? []).map(stepOf),
  };
}

function fateIn({ here, there, origin, relation, mayBeElsewhere }: View, established: Established): Fate | null {
  const unseen = (detail: string): Fate => ({ state: 'unseen', symptoms: 'unknown', detail });
  if (relation === 'same') return null;
  if (relation === 'another cluster') return unseen('This snapshot is of another cluster.');
  if (!there) return unseen(`The snapshot where it was established ${origin ? 'cannot be read' : 'has been deleted'}.`);
  const fate = fateOf(established, { before: there, after: here });
  return mayBeElsewhere ? fateInSameTicket(fate) : fate;
}

/** What cannot be seen is taken to hold until a snapshot shows it or its symptoms gone. */
function isInForce(fate: Fate | null, { relation, mayBeElsewhere }: View): boolean {
  if (!fate || fate.state === 'present') return true;
  return fate.state === 'unseen' && fate.symptoms !== 'gone' && relation === 'later' && !mayBeElsewhere;
}

function concernsOthers(finding: Finding, earlier: Finding): boolean {
  const onNodes = (each: Finding): string[] =>
    groundsOf({ objects: each.objects.filter((ref) => isKind(ref, KINDS.node)) }).subjects;
  const known = onNodes(earlier);
  return known.length > 0 && onNodes(finding).some((node) => !known.includes(node));
}

/** In another snapshot, a symptom that has spread to other nodes or has a new cause of its own is left alone. */
function explainedHere(ids: string[], symptoms: Finding[], heir: Finding | undefined, view: View): Finding[] {
  const { here, there, relation, verdicts } = view;
  const isDismissed = ({ id }: Finding): boolean =>
    verdicts.some(({ findingId, verdict }) => findingId === id && verdict === 'dismissed');
  const present = here.findings.filter((finding) => finding.status !== 'history' && !isDismissed(finding));
  if (relation === 'same') return present.filter(({ id }) => ids.includes(id));
  if (relation === 'another cluster') return [];
  const isKnown = (finding: Finding): boolean =>
    there
      ? symptoms.some((symptom) => twinOf(symptom, [finding]) && !concernsOthers(finding, symptom))
      : ids.includes(finding.id);
  const followsFrom = (finding: Finding): Finding | undefined => present.find(({ id }) => id === finding.explainedBy);
  const isExplained = (finding: Finding): boolean => {
    const parent = followsFrom(finding);
    return parent ? parent.id === heir?.id || isExplained(parent) : isKnown(finding);
  };
  return present.filter((finding) => finding.id !== heir?.id && isExplained(finding));
}

/** From the chains of the diagnosis it takes only what fails, since what they blame may be just what was dismissed. */
function chainOf(
  heir: Finding | undefined,
  explained: Finding[],
  evidence: Cited[],
  diagnosed: Finding[],
): ChainStep[] {
  const others = rootsOf(diagnosed).filter(
    (root) =>
      root.id !== heir?.id &&
      (explained.includes(root) || symptomsOf(root, diagnosed).some(({ finding }) => explained.includes(finding))),
  );
  const failing = (step: ChainStep): boolean => step.isHeld && step.health !== 'unknown' && step.health !== 'ok';
  const chain = [...(heir?.chain ?? [])];
  const culprit = evidence.find(({ object, snapshot }) => object && !snapshot);
  const isAmongThem = (step: ChainStep): boolean =>
    failing(step) && step.objects.some((ref) => culprit?.object && isSameRef(ref, culprit.object));
  if (!heir && culprit?.object && !others.some((root) => root.chain.some(isAmongThem)))
    chain.push({
      objects: [culprit.object],
      count: 1,
      state: '',
      health: 'unknown',
      isHeld: true,
      after: null,
      evidence: culprit,
    });
  const head = chain.length > 0 ? 0 : null;
  for (const root of others) {
    const positions: (number | null)[] = [];
    for (const step of root.chain) {
      const after = step.after === null ? head : (positions[step.after] ?? head);
      positions.push(failing(step) ? chain.push({ ...step, after }) - 1 : after);
    }
  }
  return chain;
}
