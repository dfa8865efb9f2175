import { WEBHOOK_KINDS } from '../../graph/admission.ts';
import { Graph } from '../../graph/graph.ts';
import { isEcho } from '../../graph/operators.ts';
import {
  isAnyKind,
  isKind,
  isPlatformNamespace,
  KINDS,
  refKey,
  refTo,
  type KubeObject,
  type ObjectRef,
} from '../../manifests/refs.ts';
import { WORKLOAD_KINDS } from '../../objects/workload.ts';
import { earliest } from '../../text/time.ts';
import { FAILS_ITS_PODS, Survey, UNCHECKED, WATCHED_KINDS, type Trouble } from '../survey.ts';
import { addAlerts, examineAlert, isAlert } from './alerts.ts';
import { isCause, type Answer, type Cause, type Question, type Walker } from './answer.ts';
import { withAuthor } from './authors.ts';
import { changesBeforeOnset } from './blame.ts';
import { addChurn, examineChurn, LOSES_ITS_OWN } from './churn.ts';
import { addFaultyHosts } from './hosts.ts';
import { examineNode } from './nodes.ts';
import { examineOperator, LEFT_TO_SIGNATURES } from './operators.ts';
import { examineObject } from './other-kinds.ts';
import { examinePod } from './pods.ts';
import { examinePool } from './pools.ts';
import { dateFailingSeries, stillCounts } from './runs.ts';
import { sharedPlaces } from './shared.ts';
import { danglingSettings, writtenSettings } from './suspects.ts';
import { addPastedLoggers, addWarnedOf, examineSuspect, UNDER_SUSPICION } from './warned.ts';
import { wiringToCheck } from './wiring.ts';
import { examineWorkload } from './workloads.ts';

/** One cause, with all that fails of it. */
export interface Explanation extends Cause {
  key: string;
  /** The objects at which the walk found it. */
  victims: Trouble[];
  /** Those whose trouble leads there by way of others. */
  followers: Trouble[];
}

/** Starts from everything that is unhealthy now, and follows the cluster down until something explains it. */
export class Walk implements Walker {
  readonly survey: Survey;
  readonly graph: Graph;
  readonly explanations: Explanation[];
  /** While an object is being examined, its answer is undefined. */
  private readonly answers = new Map<string, Answer | null | undefined>();
  private readonly byObject = new Map<string, Explanation>();

  constructor(survey: Survey) {
    this.survey = survey;
    this.graph = survey.graph;
    addHiddenTroubles(survey);
    dateFailingSeries(survey);
    addFaultyHosts(survey);
    addAlerts(survey);
    const starts = [...survey.troubles.values()].filter((trouble) => this.isStart(trouble));
    // From the bottom up, so that where two objects blame each other, the lower one looks further.
    const height = ({ ref }: Trouble): number => (isKind(ref, KINDS.operator) ? 0 : isKind(ref, KINDS.pod) ? 2 : 1);
    const byKey = new Map<string, Explanation>();
    for (const trouble of starts.sort((a, b) => height(b) - height(a))) {
      const path = this.pathFrom(trouble.ref);
      const cause = this.causeBelow(trouble.ref);
      if (!cause) continue;
      const key = cause.change ? refKey(cause.change) : `${cause.mechanism} ${cause.key ?? refKey(cause.culprit)}`;
      const explanation = byKey.get(key) ?? { ...cause, key, victims: [], followers: [] };
      byKey.set(key, explanation);
      for (const ref of path.filter((each) => !this.byObject.has(refKey(each)))) {
        this.byObject.set(refKey(ref), explanation);
        (ref === path.at(-1) ? explanation.victims : explanation.followers).push(survey.at(ref) as Trouble);
      }
    }
    this.explanations = [...byKey.values()];
  }

  readonly causeBelow = (ref: ObjectRef): Cause | null => {
    const answer = this.answerAt(this.endBelow(ref));
    return isCause(answer) ? answer : null;
  };

  readonly endBelow = (ref: ObjectRef): ObjectRef => this.pathFrom(ref).at(-1) ?? ref;

  /** The object itself, and each that its trouble leads on to. */
  pathFrom(ref: ObjectRef): ObjectRef[] {
    const answer = this.answerAt(ref);
    return answer && !isCause(answer) ? [ref, ...this.pathFrom(answer.to)] : [ref];
  }

  explanationOf(ref: ObjectRef): Explanation | undefined {
    return this.byObject.get(refKey(ref));
  }

  answerAt(ref: ObjectRef): Answer | null {
    const key = refKey(ref);
    if (this.answers.has(key)) return this.answers.get(key) ?? null;
    const trouble = this.survey.at(ref);
    this.answers.set(key, undefined);
    const isOpen = (other: ObjectRef): boolean =>
      this.answers.has(refKey(other)) && this.answers.get(refKey(other)) === undefined;
    let found: Answer | null = null;
    for (const answer of (trouble && questionsFor(trouble)?.(trouble, this)) ?? []) {
      if (!isCause(answer) && (!this.survey.at(answer.to) || this.pathFrom(answer.to).some(isOpen))) continue;
      found = trouble && isCause(answer) ? withAuthor(answer, trouble, this.graph) : answer;
      break;
    }
    this.answers.set(key, found);
    return found;
  }

  private isStart(trouble: Trouble): boolean {
    const { ref, standing, since } = trouble;
    if (isAnyKind(ref, KINDS.node, KINDS.operator))
      return standing.health === 'bad' || standing.state === FAILS_ITS_PODS;
    const { graph } = this;
    // An operator sums up the custom objects that it keeps, some of which are for ever failing on healthy clusters.
    const isCustom =
      ref.group.includes('.') &&
      standing.state !== UNCHECKED &&
      standing.state !== LOSES_ITS_OWN &&
      !this.survey.warnings.about(ref).some(({ type }) => type === 'Warning') &&
      !isAnyKind(ref, KINDS.ingressController, KINDS.route, KINDS.pool, ...WATCHED_KINDS);
    const isOfItsGroup = (setting: KubeObject): boolean => setting.ref.group === ref.group;
    const isTouched = (): boolean =>
      changesBeforeOnset(writtenSettings(graph).filter(isOfItsGroup), since, graph).length > 0;
    const isOfKeptKind = (): boolean =>
      graph.once(`kept ${ref.group} ${ref.kind}`, () =>
        this.survey.ofKind(ref).some((other) => graph.operatorsOf(other.ref).length > 0),
      );
    const isKept = (): boolean =>
      graph.operatorsOf(ref).length > 0 || (ref.group.endsWith('.openshift.io') && isOfKeptKind());
    if (isCustom && isKept() && !isTouched()) return false;
    return !standing.hasEnded || stillCounts(trouble, this.survey);
  }
}

/** Adds what shows no trouble in its own status. */
function addHiddenTroubles(survey: Survey): void {
  const { graph } = survey;
  for (const workload of survey.ofKind(...WORKLOAD_KINDS))
    workload.since ??= earliest([
      ...graph.podsOf(workload.ref).map((pod) => survey.at(pod)?.since ?? null),
      ...survey.warnings.about(workload.ref).map(({ first }) => first),
    ]);
  for (const { place, pods } of sharedPlaces(survey).byNode.values()) {
    const node = graph.object(refTo(KINDS.node, place)) ?? {
      ref: refTo(KINDS.node, place),
      source: pods[0]?.source ?? '',
      body: {},
      partial: true,
    };
    const known = survey.at(node.ref)?.standing;
    if (!known?.complaints.length)
      survey.add(node, {
        health: 'warn',
        state: FAILS_ITS_PODS,
        since: earliest(pods.map(({ since }) => since)),
        complaints: [],
      });
  }
  addWarnedOf(survey);
  addChurn(survey);
  addPastedLoggers(survey);
  const hooks = WEBHOOK_KINDS.flatMap((kind) => graph.refs(kind)).filter((hook) =>
    graph
      .from(hook, 'references')
      .some(
        ({ to }) =>
          !isPlatformNamespace(to.namespace) ||
          survey.ofKind(KINDS.deployment).some(({ ref }) => ref.namespace === to.namespace),
      ),
  );
  for (const object of [
    ...wiringToCheck(graph),
    ...danglingSettings(survey),
    ...hooks.flatMap((hook) => graph.object(hook) ?? []),
  ])
    if (!survey.at(object.ref)) survey.add(object, { health: 'warn', state: UNCHECKED, since: null, complaints: [] });
}

function questionsFor({ ref, standing }: Trouble): Question | null {
  if (standing.state === LOSES_ITS_OWN) return examineChurn;
  if (standing.state === UNDER_SUSPICION) return examineSuspect;
  if (isKind(ref, KINDS.pod)) return examinePod;
  if (isAnyKind(ref, ...WORKLOAD_KINDS)) return examineWorkload;
  if (isKind(ref, KINDS.node)) return examineNode;
  if (isKind(ref, KINDS.pool)) return examinePool;
  if (isAlert(ref)) return examineAlert;
  if (isKind(ref, KINDS.operator)) return examineOperator;
  return isAnyKind(ref, ...LEFT_TO_SIGNATURES) || isEcho(ref) ? null : examineObject;
}
