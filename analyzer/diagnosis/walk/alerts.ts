import type { Graph } from '../../graph/graph.ts';
import { isKind, KINDS, type ObjectRef } from '../../manifests/refs.ts';
import { ALERT, alertRef, readFiringAlerts, subjectOfAlert, type Alert } from '../../objects/alerts.ts';
import { quote } from '../../text/excerpt.ts';
import { lineEvidence } from '../sign.ts';
import type { Survey, Trouble } from '../survey.ts';
import { refusals } from './admission.ts';
import { isExplained, stepsTo, type Answers, type Walker } from './answer.ts';
import { fullVolume } from './containers.ts';
import { troublesNamedIn, whatItNeeds } from './dependencies.ts';
import { floodingCaller, OF_AN_OVERLOADED_API } from './flood.ts';
import { inItsOwnWords } from './own-words.ts';
import { pathOf } from './suspects.ts';
import { presentErrorsOf } from './words.ts';

const MOST_ALERTS = 10;
const MOST_PODS_READ = 12;
/** Their pods only report on others. */
const EXPORTERS = /^(?:kube-state-metrics|openshift-state-metrics|node-exporter)-/;

function alertsByName({ graph }: Survey): Map<string, Alert[]> {
  return graph.once('alerts by name', () =>
    Map.groupBy(
      readFiringAlerts(graph.reader).filter(({ labels }) => /^(?:warning|critical)$/.test(labels.severity ?? '')),
      ({ name }) => name,
    ),
  );
}

/** An alert may be all that shows a failure, while every pod is ready. Only a log can then say why. */
export function addAlerts(survey: Survey): void {
  const isAlone = (alert: Alert): boolean => {
    const subject = subjectOfAlert(alert);
    return !alert.labels.node && (!subject || (!survey.at(subject) && !isKind(subject, KINDS.operator)));
  };
  const alone = [...alertsByName(survey).values()].filter((alerts) => alerts.every(isAlone));
  for (const { name, source, since } of alone.slice(0, MOST_ALERTS).flatMap((alerts) => alerts.slice(0, 1)))
    survey.add(
      { ref: alertRef(name), source, body: {}, partial: true },
      { health: 'bad', state: 'Firing', since, complaints: [] },
    );
}

export const isAlert = (ref: ObjectRef): boolean => isKind(ref, ALERT);

export function* examineAlert(trouble: Trouble, walker: Walker): Answers {
  const { survey, graph } = walker;
  const [alert] = alertsByName(survey).get(trouble.ref.name) ?? [];
  if (!alert) return;
  const evidence = lineEvidence(alert.source, alert.line, quote(`${alert.name} is firing: ${alert.description}`));
  const mentioned = troublesNamedIn(trouble, [{ text: alert.description, evidence, from: 'message' }], walker);
  yield* stepsTo(mentioned, 'The alert names that object.', walker).filter((step) => isExplained(step, walker));
  if (OF_AN_OVERLOADED_API.test(alert.name)) yield* floodingCaller(evidence, graph);
  if (!alert.labels.namespace) return;
  const subject = subjectOfAlert(alert);
  const pods = (subject ? podsBehind(subject, graph) : graph.refs(KINDS.pod, alert.labels.namespace)).filter(
    ({ name }) => !EXPORTERS.test(name) && !/^(?:installer|revision-pruner)-|-guard-/.test(name),
  );
  if (pods.length > MOST_PODS_READ) return;
  const isOfClaim = subject !== undefined && isKind(subject, KINDS.claim);
  // A volume's alert comes well before the errors that it foresees.
  const words = presentErrorsOf(pods, isOfClaim ? null : trouble.since, graph).slice(0, 2);
  if (words.length === 0) return;
  const users = isOfClaim ? pods.flatMap((pod) => graph.object(pod) ?? []) : [];
  for (const user of users)
    for (const full of fullVolume(user, words, graph)) yield { ...full, evidence: [...full.evidence, evidence] };
  yield* refusals(trouble, words, walker);
  yield* whatItNeeds(trouble, words, walker);
  yield* inItsOwnWords(
    trouble,
    {
      mechanism: 'error-in-log',
      verb: ['is firing', 'are firing'],
      words,
      evidence: [evidence],
      changed: pods.slice(0, 1).flatMap((pod) => pathOf({ ref: pod, since: trouble.since }, graph)),
    },
    walker,
  );
}

function podsBehind(subject: ObjectRef, graph: Graph): ObjectRef[] {
  if (isKind(subject, KINDS.claim)) return graph.to(subject, 'references', [KINDS.pod]).map(({ from }) => from);
  return isKind(subject, KINDS.pod) ? [subject] : graph.podsOf(subject);
}
