import { callersOf, REQUEST_COUNT } from '../../audit/callers.ts';
import { Graph } from '../../graph/graph.ts';
import { KINDS, refTo } from '../../manifests/refs.ts';
import { counted } from '../../text/words.ts';
import type { Evidence } from '../finding.ts';
import { fieldEvidence } from '../sign.ts';
import type { Answers, Cause } from './answer.ts';
import { namedInFull } from './quoting.ts';

export const OF_AN_OVERLOADED_API = /too many requests|ControlPlane(?:CPU|Memory)|KubeAPIErrorBudgetBurn/i;
/** No caller of a healthy cluster comes near this share of all requests, and none of the customer's does. */
const LION_SHARE = 0.25;
const PLATFORM_USER = /^system:(?!serviceaccount:)|^system:serviceaccount:(?:openshift|kube)-/;

/** The one caller, if any, that makes the API too busy to answer others. */
export function* floodingCaller(evidence: Evidence, graph: Graph): Answers<Cause> {
  const { total, callers } = graph.once('callers', () => callersOf(graph.objects(REQUEST_COUNT)));
  const [busiest] = callers;
  const counts = busiest && graph.object(refTo(REQUEST_COUNT, busiest.apis[0] ?? ''));
  if (!busiest || !counts || PLATFORM_USER.test(busiest.user) || busiest.count < LION_SHARE * total) return;
  const { user, verbs, count } = busiest;
  const [, namespace, account] = /^system:serviceaccount:([^:]+):(.+)/.exec(user) ?? [];
  const culprit = account ? refTo(KINDS.serviceAccount, account, namespace) : counts.ref;
  const calls = `${verbs[0]} ${counts.ref.name}`;
  yield {
    mechanism: 'api-flooded',
    culprit,
    title: `${account ? namedInFull(culprit) : user} floods the API: it made ${Math.round((100 * count) / total)}% of all requests, most to ${calls}`,
    evidence: [
      fieldEvidence(
        counts,
        ['status', 'last24h'],
        `${user}: ${counted(count, 'request')} in 24 hours, most to ${calls}`,
        user,
      ),
      evidence,
    ],
    values: { user },
    proof: 'shown',
  };
}
