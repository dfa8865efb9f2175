import { isAlarm, likenessOf, rootsOf, SEVERITIES, symptomsOf } from '../diagnosis/finding.ts';
import type { Evidence, Finding } from '../diagnosis/finding.ts';
import { whereKey } from '../diagnosis/sign.ts';
import { named, namedInFull, settingText } from '../diagnosis/walk/quoting.ts';
import type { Graph } from '../graph/graph.ts';
import { readLine } from '../logs/line.ts';
import { gistOf } from '../logs/readable.ts';
import { isAnyKind, KINDS, refKey, refTo, type ObjectRef } from '../manifests/refs.ts';
import { changesTo } from '../objects/changes.ts';
import { originOfLog } from '../snapshot/log-origin.ts';
import { isForAnyone, plainFinding } from '../summary/plain-words.ts';
import { fingerprint } from '../text/fingerprint.ts';
import { formatTime } from '../text/time.ts';
import { shortened, unique } from '../text/words.ts';
import { LONGEST } from './case-fields.ts';
import type { PinTarget, StoredVerdict } from './casework.ts';
import { isDiff } from './citations.ts';
import { stepOf, type Conclusion, type ConclusionDraft } from './conclusion.ts';
import { essenceOf } from './grounds.ts';
import { isConfirmedCause, judge, namesACause } from './judge.ts';

/** The snapshot where a conclusion is drawn. */
export interface Scene {
  findings: Finding[];
  verdicts: StoredVerdict[];
  graph: Graph;
}

const LONGEST_TITLE = 200;

/** All that is known about the things which the user calls the cause. `evidence` is theirs. */
export function draftConclusion(targets: PinTarget[], evidence: Evidence[], scene: Scene): ConclusionDraft {
  const { findings, dismissed } = judge(scene.findings, scene.verdicts);
  const [target] = targets;
  const [first] = evidence;
  const isTheCause = (finding: Finding): boolean =>
    namesACause(finding) && !!first && !!finding.evidence[0] && isSameStatement(finding.evidence[0], first);
  const finding =
    target?.kind === 'finding'
      ? [...findings, ...dismissed, ...findings.flatMap(({ folded }) => folded)].find(
          ({ id }) => id === target.findingId,
        )
      : rootsOf(findings).find(isTheCause);
  const words = finding ? wordsOfFinding(finding) : wordsOf(first, scene.graph);
  return {
    ...words,
    fix: '',
    prevention: '',
    risk: null,
    steps: finding?.role === 'cause' ? finding.remedies.filter(isForAnyone).map(stepOf) : [],
    findingId: finding?.id ?? null,
    explains: likelyExplained(finding, evidence, scene),
    pinIds: [],
    targets,
  };
}

function wordsOfFinding(finding: Finding): Pick<ConclusionDraft, 'title' | 'explanation'> {
  const { title, meaning } = plainFinding(finding);
  // What a symptom means is a guess at its causes.
  return { title: shortened(title, LONGEST.field), explanation: namesACause(finding) ? meaning : '' };
}

function isSameStatement(a: Evidence, b: Evidence): boolean {
  return whereKey(a) === whereKey(b) || (a.source === b.source && !a.object && essenceOf(a.text) === essenceOf(b.text));
}

function wordsOf(evidence: Evidence | undefined, graph: Graph): Pick<ConclusionDraft, 'title' | 'explanation'> {
  if (!evidence) return { title: '', explanation: '' };
  const { source, line, field, text } = evidence;
  const object = evidence.object && graph.object(evidence.object);
  if (!object && line === null)
    return { title: isDiff(evidence) ? `A change to ${source.replace(/: \S+ → .*/, '')}` : source, explanation: '' };
  const said = gistOf(readLine(text, graph.now)).trim().split('\n')[0] ?? '';
  if (!object) {
    const [writer] = writersOf(evidence, graph).slice(-1);
    return { title: shortened(writer ? `${named(writer)} fails: ${said}` : said, LONGEST_TITLE), explanation: '' };
  }
  const isSetting = field?.length && field[0] !== 'status';
  const change = changesTo(object, graph.nodeNames).find(({ fields }) =>
    fields.some((own) => (field ?? []).every((step, at) => step === (own[at] ?? step))),
  );
  const claim = isSetting ? ` sets ${settingText(object, field)}` : said && `: ${said}`;
  const deed = change?.isCreation ? 'created' : 'changed';
  return {
    title: shortened(namedInFull(object.ref) + claim, LONGEST_TITLE),
    explanation: change ? `It was ${deed} on ${formatTime(change.at)}${change.by ? `, by ${change.by}` : ''}.` : '',
  };
}

/** The node, or the pod and its workload. */
function writersOf({ source }: Evidence, graph: Graph): ObjectRef[] {
  const { pod, namespace, node } = originOfLog(source) ?? {};
  if (!pod) return node ? [refTo(KINDS.node, node)] : [];
  const ref = refTo(KINDS.pod, pod, namespace);
  return [ref, graph.workloadOf(ref)];
}

/**
 * The failures that share an object with the evidence, or else those that a dismissal has left without a cause. Failing
 * both, it is the first failure that the user is explaining.
 */
function likelyExplained(start: Finding | undefined, evidence: Evidence[], scene: Scene): string[] {
  const { graph } = scene;
  const own = evidence.flatMap((piece) => (piece.object ? [piece.object] : writersOf(piece, graph)));
  const near = new Set([...own, ...own.flatMap((ref) => graph.operatorsOf(ref))].map(refKey));
  const isConfigChange = evidence.some((piece) =>
    piece.object ? isAnyKind(piece.object, KINDS.config) : isDiff(piece),
  );
  const { findings, dismissed } = judge(scene.findings, scene.verdicts);
  const touches = (finding: Finding): boolean =>
    finding.id === start?.id ||
    (!start &&
      ((isConfigChange && finding.configStep !== null) ||
        [...finding.objects, ...finding.chain.flatMap(({ objects }) => objects)].some((ref) => near.has(refKey(ref)))));
  const families = rootsOf(scene.findings).map((root) => familyOf(root, scene.findings));
  const related = families.filter((family) => family.some(touches));
  const orphaned = families.filter((family) => dismissed.some(({ id }) => id === family[0]?.id));
  const chosen = related.length > 0 || start ? related : orphaned.length > 0 ? orphaned : families.slice(0, 1);
  const ids = new Set(chosen.flat().map(({ id }) => id));
  return findings.flatMap((finding) =>
    finding.explainedBy === null && ids.has(finding.id) && !isConfirmedCause(finding) ? finding.id : [],
  );
}

function familyOf(root: Finding, findings: Finding[]): Finding[] {
  return [root, ...symptomsOf(root, findings).map(({ finding }) => finding)];
}

/** How a conclusion stands to the findings of its snapshot. */
export function relateToFindings(
  draft: Pick<ConclusionDraft, 'title' | 'findingId' | 'explains'>,
  evidence: Evidence[],
  { findings: diagnosed, verdicts }: Scene,
): Pick<Conclusion, 'replaces' | 'explains' | 'severity' | 'likenesses'> {
  const { findings, dismissed } = judge(diagnosed, verdicts);
  const unknown = draft.explains.find((id) => ![...findings, ...dismissed].some((finding) => finding.id === id));
  if (unknown) throw new Error(`This snapshot has no finding ${unknown}.`);
  const start = [...findings, ...dismissed].find(({ id }) => id === draft.findingId);
  // One that only says what fails stays, as a symptom of the reason that the user gives.
  const isRestated = (finding: Finding): boolean =>
    (namesACause(finding) && finding.kind !== 'broad') || wordsOfFinding(finding).title === draft.title;
  const replaced = start && isRestated(start) ? start : undefined;
  const heads = findings.filter(({ id }) => id === start?.id || draft.explains.includes(id));
  const freed = replaced ? symptomsOf(replaced, diagnosed).map(({ finding }) => finding.id) : [];
  const explains = unique([...heads.flatMap((head) => familyOf(head, findings)).map(({ id }) => id), ...freed]).filter(
    (id) => id !== replaced?.id && findings.some((finding) => finding.id === id),
  );
  const touched = rootsOf(diagnosed).filter((root) =>
    familyOf(root, diagnosed).some(({ id }) => explains.includes(id) || id === replaced?.id),
  );
  const likenesses = (some: Finding[]): string[] =>
    unique(some.filter(({ kind }) => kind !== 'unrecognised').map(likenessOf));
  const statements = [draft.title, ...evidence.flatMap(({ object, line, text }) => (!object && line ? text : []))];
  return {
    replaces: replaced?.id ?? null,
    explains,
    severity: SEVERITIES.find((level) => touched.some((root) => isAlarm(root) && root.severity === level)) ?? 'warning',
    likenesses: {
      ofCause: [
        ...likenesses(replaced ? [replaced] : []),
        ...statements.map((text) => `concluded/${fingerprint(essenceOf(text).toLowerCase())}`),
      ],
      ofSymptoms: likenesses(touched.filter(({ id }) => id !== replaced?.id)),
    },
  };
}
