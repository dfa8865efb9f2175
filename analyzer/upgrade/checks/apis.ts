import { callersOf, REQUEST_COUNT } from '../../audit/callers.ts';
import type { Graph } from '../../graph/graph.ts';
import { operatorsRunning } from '../../graph/operators.ts';
import { KINDS, refTo, type KubeObject } from '../../manifests/refs.ts';
import { citeField, citeLine } from '../../objects/citation.ts';
import { lineOf, readCollectedJson } from '../../objects/collected-json.ts';
import { minorOfKubelet } from '../../objects/version.ts';
import { listAt, numberAt, textAt } from '../../text/json.ts';
import { counted, listedBriefly } from '../../text/words.ts';
import { gapOf, type Detail, type Outcome, type Step, type Subject } from './check.ts';

/** They watch or migrate every API that is served, and are updated with the cluster. */
const WATCHERS_OF_ALL = /^(?:kube-controller-manager|cluster-policy-controller|kube-apiserver)\//;
const PLATFORM_USER =
  /^system:(?:apiserver|kube-[\w-]+|serviceaccount:kube-system:(?:generic-garbage-collector|namespace-controller|resourcequota-controller))$/;
const REMOVAL_ALERT = /^APIRemovedInNext(?:EUS)?ReleaseInUse$/;

export function removedApis({ graph, step, alerts }: Subject): Outcome {
  if (step.isPatch) return { details: [], fine: 'A patch update removes no API.', gap: null };
  const counts = graph.filtered(REQUEST_COUNT, (text) => text.includes('removedInRelease'));
  const ofCounts = counts.flatMap((count) => callsOf(count, step, graph));
  const summary = readCollectedJson(graph.reader, /\/api_request_counts\.json$/);
  const ofSummary = listAt(summary?.value).flatMap((entry): Detail[] => {
    const [name, release] = [textAt(entry, 'resource'), textAt(entry, 'removed_in_release')];
    if (!summary || !numberAt(entry, 'total_request_count') || !isRemovedBy(release, step)) return [];
    const text = `${name} is removed in Kubernetes ${release}, and is still called. Its callers were not collected.`;
    return [{ result: 'warn', text, evidence: citeLine(summary.source, lineOf(summary, name)) }];
  });
  // Every cluster counts the requests for pods.
  const isWhole = graph.refs(REQUEST_COUNT).some((ref) => ref.name === 'pods.v1' && !graph.object(ref)?.partial);
  const ofAlerts = (isWhole ? [] : alerts.alerts).flatMap(({ alert, description, source, line }): Detail[] =>
    REMOVAL_ALERT.test(alert)
      ? [{ result: 'warn', text: `${alert}: ${description}`, evidence: citeLine(source, line) }]
      : [],
  );
  const isTooFar = step.toMinor !== null && step.fromMinor !== null && step.toMinor - step.fromMinor > 2;
  return {
    details: [...ofCounts, ...ofSummary, ...ofAlerts],
    fine: `In the last 24 hours, ${ofCounts.length > 0 ? 'only the platform' : 'nothing'} called an API that the target removes.`,
    gap:
      gapOf(!isWhole, 'The APIRequestCounts were not collected.', 'oc get apirequestcounts -o yaml') ??
      gapOf(step.toMinor === null, 'The version of the cluster is not known.', 'oc get clusterversion -o yaml') ??
      gapOf(isTooFar, 'This release may not know yet what is removed that far ahead.', null),
  };
}

/** `release` is one of Kubernetes. What an earlier upgrade removed can linger in the counts. */
function isRemovedBy(release: string, { fromMinor, toMinor }: Step): boolean {
  const minor = minorOfKubelet(`v${release}`);
  return minor !== null && toMinor !== null && minor <= toMinor && minor > (fromMinor ?? 0);
}

function callsOf(count: KubeObject, step: Step, graph: Graph): Detail[] {
  const { ref, body } = count;
  const release = textAt(body, 'status', 'removedInRelease');
  if (!isRemovedBy(release, step)) return [];
  const callers = callersOf([count]).callers.map(({ user, agent, count: requests }) => ({
    name: `${user} (${agent})`,
    requests,
    isPlatform: isPlatformCaller(user, agent, graph),
  }));
  if (callers.length === 0 && !numberAt(body, 'status', 'requestCount')) return [];
  const others = callers.filter(({ isPlatform }) => !isPlatform);
  const named = (others.length > 0 ? others : callers).map(
    ({ name, requests }) => `${name}, ${counted(requests, 'request')}`,
  );
  const lead = `${ref.name} is removed in Kubernetes ${release}`;
  const evidence = citeField(count, 'status', 'removedInRelease');
  if (callers.length === 0)
    return [{ result: 'warn', text: `${lead}, and is called by someone who is not named.`, evidence }];
  return others.length > 0
    ? [{ result: 'block', text: `${lead}, and is called by ${listedBriefly(named)}.`, evidence }]
    : [{ result: 'pass', text: `${lead}. Only the platform calls it: ${listedBriefly(named)}.`, evidence }];
}

/** An OLM operator in an `openshift-` namespace is not updated with the cluster, so the name alone does not do. */
function isPlatformCaller(user: string, agent: string, graph: Graph): boolean {
  if (PLATFORM_USER.test(user) || (user.startsWith('system:') && WATCHERS_OF_ALL.test(agent))) return true;
  const [, namespace, name = ''] = /^system:serviceaccount:([^:]+):(.+)/.exec(user) ?? [];
  if (!namespace) return false;
  return (
    namespace === 'openshift-cluster-version' ||
    operatorsRunning(refTo(KINDS.serviceAccount, name, namespace), graph).length > 0
  );
}
