import { Graph } from '../../graph/graph.ts';
import { needsOf } from '../../graph/operators.ts';
import { givesReason } from '../../logs/telling.ts';
import {
  isAnyKind,
  isKind,
  isPlatformNamespace,
  isSameRef,
  KINDS,
  refTo,
  type KubeObject,
  type ObjectRef,
} from '../../manifests/refs.ts';
import { createdAtOf, isSetting, mayHaveChanges, type Change } from '../../objects/changes.ts';
import { templateField } from '../../objects/workload.ts';
import type { FieldPath } from '../../text/json.ts';
import { DAY, HOUR, MINUTE } from '../../text/time.ts';
import { shortened, unique } from '../../text/words.ts';
import type { Evidence } from '../finding.ts';
import type { Survey, Trouble } from '../survey.ts';
import { changeOf, changesBeforeOnset, describeChange, findValue, isDistinctive, sourcesOf } from './blame.ts';
import { fieldName, settingEvidence, settingText, valueText } from './quoting.ts';
import type { Difference } from './revisions.ts';

/** A change that came just before a failure, and could have caused it. */
export interface Suspect {
  change: Change;
  field: FieldPath;
  /** The word of that field which the error repeats; '' if it repeats none. */
  word: string;
}

/** What fails, and since when. */
type Failing = Pick<Trouble, 'ref' | 'since'>;

const TOKEN = /\w[\w./@-]*\w/g;
/** Every error of a connection or a file has some of these, and so have many settings. */
const COMMONPLACE =
  /^(?:cluster\.local|localhost|127\.0\.0\.1|0\.0\.0\.0|config\.ya?ml|x509|utf-8|v\d\w*|\d{1,5}|[\w.-]*(?:openshift|kubernetes|k8s)\.io(?:\/v\w+)?|(?:openshift|kube)(?:-\w+){1,2})$/i;
/** A cluster-wide setting has many readers, and one that it breaks fails this soon. */
const PROMPTLY = 10 * MINUTE;
const MOST_FIELDS = 200;
/** These are many or large, and act only where something names them. */
const ACT_WHERE_NAMED =
  /^(?:CustomResourceDefinition|APIRequestCount|ImageStream|Template|PrometheusRule|ServiceMonitor|EndpointSlice|Lease|Event|Route|ClusterServiceVersion|InstallPlan|PackageManifest)$/;

/** The objects on a failure's path that someone may have changed: itself, what it takes its fields from, and what it names. */
export function pathOf({ ref }: Failing, graph: Graph): KubeObject[] {
  const sources = sourcesOf(ref, graph).filter(
    (source) => !isAnyKind(source.ref, KINDS.pod, KINDS.replicaSet, KINDS.operator),
  );
  const named = (from: ObjectRef): KubeObject[] =>
    graph
      .from(from, 'references')
      .flatMap(({ to }) => (isAnyKind(to, KINDS.config, KINDS.serviceAccount) ? [] : (graph.object(to) ?? [])));
  const referenced = named(ref);
  return [
    ...sources,
    ...referenced,
    ...referenced.filter((object) => isKind(object.ref, KINDS.claim)).flatMap((claim) => named(claim.ref)),
  ];
}

/** Custom objects that someone has written, anywhere. One may act on a pod without any edge to show it. */
export function writtenSettings(graph: Graph): KubeObject[] {
  return graph.once('written settings', () =>
    graph
      .kinds()
      .filter(({ group, kind }) => group.includes('.') && !ACT_WHERE_NAMED.test(kind) && !group.startsWith('rbac.'))
      .flatMap((kind) =>
        graph.filtered(
          kind,
          (text, ref) => !ref.name.startsWith('rendered-') && mayHaveChanges(text, ref, graph.nodeNames),
        ),
      ),
  );
}

function tellingTokens(said: string, { ref }: Failing): string[] {
  const quoted = new Set([...said.matchAll(/["'`]([^"'`\s\\]{3,80})\\?["'`]/g)].map(([, word]) => word));
  const isOwn = (word: string): boolean => ref.name.startsWith(word) || word === ref.namespace;
  const tokens = unique(said.match(TOKEN) ?? []).filter((word) => !COMMONPLACE.test(word) && !isOwn(word));
  return [...tokens.filter(isDistinctive), ...tokens.filter((word) => quoted.has(word) && /^[a-z]/.test(word))];
}

function mentionIn(change: Change, tokens: string[]): Suspect | undefined {
  const { ref, body } = change.object;
  // A workload that was applied whole owns every field, and an error may repeat its name or image in passing.
  const isOfSettings = (field: FieldPath): boolean =>
    field[0] !== 'metadata' &&
    (!templateField(ref) ||
      change.fields.length < 5 ||
      field.some((step) => /^(?:env|args|command)$/.test(String(step))));
  const fields = change.fields.filter(isOfSettings).slice(0, MOST_FIELDS);
  for (const word of tokens) {
    for (const own of fields) {
      const field = own.at(-1) === word ? own : isKind(ref, KINDS.secret) ? null : findValue(body, word, own);
      if (field) return { change, field, word };
    }
  }
  return undefined;
}

/** The narrowest field that holds all that a change has set. Nothing, if it may have touched any of a whole workload. */
function extentOf({ object, fields, isCreation }: Change): FieldPath | undefined {
  const own = fields.filter((field) => field[0] !== 'metadata');
  const [first] = own;
  if (!first || (templateField(object.ref) && (isCreation || own.length > 8))) return undefined;
  const differsAt = first.findIndex((step, at) => own.some((other) => other[at] !== step));
  return differsAt > 0 ? first.slice(0, differsAt) : first;
}

/** Whether the error speaks of what the field is named after, as of a certificate for `defaultCertificate`. */
function isOnTopic(field: FieldPath, said: string): boolean {
  const topics = field.slice(1).flatMap((step) => String(step).match(/[A-Z]?[a-z]{3,}/g) ?? []);
  return topics.some((topic) => said.toLowerCase().includes(topic.toLowerCase()));
}

/**
 * What changed just before. Off the failure's path, a change counts only if the error repeats a word of it.
 * `differences` narrow a workload's change to the fields that its last rollout touched.
 */
export function suspectOf(
  failing: Failing,
  said: string,
  graph: Graph,
  further: KubeObject[] = [],
  differences: Difference[] = [],
): Suspect | undefined {
  const needed = needsOf(graph.operatorsOf(failing.ref)[0]?.name)
    .filter(({ sign }) => sign.test(said))
    .slice(0, 2);
  const ofNeeds = needed.flatMap(({ operator }) => sourcesOf(refTo(KINDS.operator, operator), graph).slice(1));
  const onPath = changesBeforeOnset([...further, ...pathOf(failing, graph)], failing.since, graph).map((change) => {
    const own = differences.filter(({ object }) => isSameRef(object.ref, change.object.ref));
    return own.length > 0 ? { ...change, isCreation: false, fields: own.map(({ field }) => field) } : change;
  });
  const nearby = changesBeforeOnset(ofNeeds, failing.since, graph);
  const isInReach = ({ ref }: KubeObject): boolean =>
    ref.namespace === failing.ref.namespace || isPlatformNamespace(ref.namespace || 'openshift');
  const elsewhere = changesBeforeOnset(writtenSettings(graph).filter(isInReach), failing.since, graph);
  const tokens = tellingTokens(said, failing);
  const born = createdAtOf(graph.object(graph.workloadOf(failing.ref)) ?? { body: {} });
  // What was created along with the failing thing is no change to it.
  const isNews = ({ isCreation, at }: Change): boolean => !isCreation || at - (born ?? -Infinity) > HOUR / 2;
  const fit = ({ word, field }: Suspect): number => (word ? 2 : Number(isOnTopic(field, said)));
  return [
    ...[...onPath, ...nearby].flatMap((change) => mentionIn(change, tokens) ?? []),
    ...[...onPath, ...nearby].filter(isNews).flatMap((change) => {
      const field = extentOf(change);
      const isOwn =
        onPath.includes(change) &&
        (!isSetting(change.object.ref) || ((failing.since ?? 0) - change.at < PROMPTLY && !givesReason(said)));
      return field && (isOwn || isOnTopic(field, said)) ? [{ change, field, word: '' }] : [];
    }),
    ...elsewhere.flatMap(
      (change) =>
        mentionIn(
          change,
          tokens.filter((word) => isDistinctive(word) && word.length > 7),
        ) ?? [],
    ),
  ].sort((a, b) => fit(b) - fit(a))[0];
}

/** The line of a long value that holds the word, or else the whole setting. */
export function settingOf({ change: { object }, field, word }: Suspect): string {
  if (isKind(object.ref, KINDS.secret)) return fieldName(object, field);
  const lines = valueText(object, field).trim().split('\n');
  const line = lines.length > 1 && word ? lines.find((each) => each.includes(word)) : undefined;
  return line ? shortened(line.trim(), 80) : lines.length > 1 ? fieldName(object, field) : settingText(object, field);
}

/** "ConfigMap settings was edited with kubectl 3 min before (mode: fast)" */
export function describeSuspect(suspect: Suspect, onset: number | null, graph: Graph): string | undefined {
  const change = describeChange(suspect.change, onset, graph);
  return (
    change &&
    (!suspect.word && (suspect.change.isCreation || isSprawling(suspect))
      ? change
      : `${change} (${settingOf(suspect)})`)
  );
}

function isSprawling({ change, field }: Suspect): boolean {
  return valueText(change.object, field).startsWith('{') && valueText(change.object, field).length > 80;
}

export function suspectEvidence({ change, field, word }: Suspect): Evidence {
  return settingEvidence(change.object, field, word);
}

/** Settings that were lately made to name what is not there, while their operator says nothing of it. */
export function danglingSettings(survey: Survey): KubeObject[] {
  const { graph } = survey;
  const isLate = (at: number | undefined): boolean => at !== undefined && (graph.now ?? at) - at < DAY;
  const dangles = (setting: KubeObject): boolean =>
    graph.from(setting.ref, 'references').some(
      ({ to, optional, field }) =>
        !optional &&
        graph.presence(to) === 'absent' &&
        isLate(changeOf(setting, field ?? [], graph)?.at) &&
        // The walk comes upon it from a pod that lacks the same.
        graph.to(to, 'references', [KINDS.pod]).length === 0,
    );
  return writtenSettings(graph).filter(
    (setting) =>
      setting.ref.group.endsWith('.openshift.io') &&
      dangles(setting) &&
      graph.operatorsOf(setting.ref).every((operator) => survey.at(operator)?.standing.health !== 'bad'),
  );
}
