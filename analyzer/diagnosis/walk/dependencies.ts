import { servicesIn } from '../../graph/addresses.ts';
import { Graph } from '../../graph/graph.ts';
import { needsOf } from '../../graph/operators.ts';
import { givesReason } from '../../logs/telling.ts';
import { isAnyKind, isKind, isSameRef, KINDS, refKey, refTo, type ObjectRef } from '../../manifests/refs.ts';
import { labelsOf, matchesSelector, readSelector } from '../../objects/selectors.ts';
import { REPLICATED_KINDS } from '../../objects/workload.ts';
import { workloadInName } from '../../paste/log-command.ts';
import { flagAt, textAt, valueAt } from '../../text/json.ts';
import { MINUTE } from '../../text/time.ts';
import { listed, unique } from '../../text/words.ts';
import { LOGS_ERRORS, UNCHECKED, type Trouble } from '../survey.ts';
import { isCause, stepsTo, type Answers, type Cause, type Step, type Walker } from './answer.ts';
import { blamed, changesBeforeOnset, findValue, inWorkload, isDistinctive, originAt, sourcesOf } from './blame.ts';
import { lateClock } from './clocks.ts';
import { floodingCaller, OF_AN_OVERLOADED_API } from './flood.ts';
import { blockedConnection } from './network-policies.ts';
import { named, namedInFull, settingEvidence } from './quoting.ts';
import { pathOf } from './suspects.ts';
import { backendOf } from './wiring.ts';
import { presentErrorsOf, wordsBefore, type Words } from './words.ts';

const ABOUT_A_CONNECTION =
  /refused|time[d ]*out|ETIMEDOUT|no route|reachable|no such host|no endpoints|deadline exceeded|reset by peer|\bEOF\b|connect|unavailable|unable to (?:handle|return)|\b500\b|resol|lookup|ENOTFOUND|UnknownHost|\b50[234]\b|not (?:ready|available|known)|waiting for/i;
const CANNOT_CONNECT = /connection refused|no reachable|(?:cannot|could not|failed to|unable to) connect/i;
const NOT_RESOLVED = /no such host|not known|ENOTFOUND|UnknownHost|resol|NXDOMAIN/i;
const NAMES_AN_ADDRESS = /\w:\d{2,5}\b(?! >)|\/\/\w/;
const MOST_LOGS_READ = 3;
const FORBIDDEN =
  /User "(?<user>[^"]+)" cannot (?<verb>\w+) resource "(?<resource>[^"]+)"(?: in API group "(?<group>[^"]*)")?(?: in the namespace "(?<namespace>[^"]+)")?/;
/** What fails this much later than what it needs is still taken to follow from it. */
const REPORTING_SLACK = 10 * MINUTE;

/** Whether the other's trouble is old enough to have caused this one's. */
export function beganNoLater(cause: number | null, effect: number | null): boolean {
  return cause === null || effect === null || cause <= effect + REPORTING_SLACK;
}

function earlierOnes(refs: ObjectRef[], trouble: Trouble, { survey }: Walker): ObjectRef[] {
  return refs.filter((ref) => beganNoLater(survey.at(ref)?.since ?? null, trouble.since));
}

/** Follows what an error names: a Service, another failing object, or a part of the platform. */
export function* whatItNeeds(trouble: Trouble, all: Words[], walker: Walker): Answers {
  const { graph } = walker;
  const { ref } = trouble;
  const [isPod, workload] = [isKind(ref, KINDS.pod), graph.workloadOf(ref)];
  // A kubelet's probe says only that the pod itself does not answer.
  const words = all
    .filter(({ text }) => !text.startsWith('Unhealthy:') || !/statuscode|dial tcp|deadline/.test(text))
    .slice(0, 3);
  const ownOperator = graph.operatorsOf(ref)[0]?.name;
  for (const said of words) {
    yield* permission(trouble, said, graph);
    yield* lateClock(trouble, said, graph);
    if (OF_AN_OVERLOADED_API.test(said.text)) yield* floodingCaller(said.evidence, graph);
    if (!ABOUT_A_CONNECTION.test(said.text)) continue;
    if (isPod) yield* foreignResolver(trouble, said, graph);
    const services = servicesIn(said.text, ref.namespace, graph).filter(
      ({ service }) =>
        !isPod || !graph.to(ref, 'selects', [KINDS.service]).some(({ from }) => isSameRef(from, service)),
    );
    const isLookupLost = /lookup .*(?:timeout|refused|misbehaving)/.test(said.text);
    for (const { service, host, port } of services) {
      if (isLookupLost && !host.match(/^\d/)) continue;
      if (graph.presence(service) === 'present')
        yield* backendOf(service, { trouble, user: named(workload), port, evidence: [said.evidence] }, walker);
      else if (graph.presence(service) === 'absent') yield absentService(trouble, service, host, said, graph);
    }
    yield* stepsTo(
      podsAt(said.text, ref.namespace, walker).filter((pod) => !isSameRef(graph.workloadOf(pod), workload)),
      'Its error names that pod’s address.',
      walker,
    );
    yield* stepsTo(routesAt(said.text, walker), 'Its error names that Route.', walker).filter(({ to }) =>
      walker.causeBelow(to),
    );
    if (isPod) yield* blockedConnection(trouble, said, services, graph);
    if (isPod && /time[d ]*out|refused|reset|\b403\b/i.test(said.text))
      yield* stepsTo(egressSettingsOf(trouble, walker), 'Its traffic leaves the cluster by that object.', walker);
    for (const { service } of services)
      yield* readyButFailing(
        graph.from(service, 'selects').map(({ to }) => to),
        trouble,
        walker,
      );
  }
  for (const { operator, service, sign, isServedByPods } of needsOf(ownOperator)) {
    const said = words.find(({ text }) => sign.test(text));
    if (said)
      yield* stepsTo(
        earlierOnes(partsOf(operator, walker), trouble, walker),
        `It needs ${service}, and its error is of that kind.`,
        walker,
      );
    if (said && isServedByPods) yield* readyButFailing(operandPodsOf(operator, graph), trouble, walker);
  }
  // An error may not say what it could not reach, where the lines before it do.
  const [first] = words;
  if (isPod && first?.from === 'log' && ABOUT_A_CONNECTION.test(first.text) && !NAMES_AN_ADDRESS.test(first.text))
    for (const before of wordsBefore(first, ref, graph))
      for (const { service, host, port } of servicesIn(before.text, ref.namespace, graph, true))
        if (graph.presence(service) === 'absent') {
          const cause = absentService(trouble, service, host, before, graph);
          yield { ...cause, evidence: [...cause.evidence, first.evidence] };
        } else
          yield* backendOf(
            service,
            { trouble, user: named(workload), port, evidence: [before.evidence, first.evidence] },
            walker,
          );
  if (isPod && first && CANNOT_CONNECT.test(first.text) && !NAMES_AN_ADDRESS.test(first.text))
    yield* stepsTo(
      earlierOnes(companionsOf(workload, walker), trouble, walker),
      'It cannot connect, and the workload that is named after it is down.',
      walker,
    ).filter(({ to }) => walker.causeBelow(to)?.proof === 'shown');
  // One that only says that it is not ready may be waiting for what it is told to use.
  if (!isPod || words.some(({ text }) => givesReason(text) && !ABOUT_A_CONNECTION.test(text))) return;
  for (const { to, field } of graph.from(ref, 'needs')) {
    const answers = backendOf(
      to,
      { trouble, user: named(workload), evidence: [settingEvidence(trouble, field ?? [])] },
      walker,
    );
    yield* [...answers].filter((answer) => isCause(answer) || earlierOnes([answer.to], trouble, walker).length > 0);
  }
}

/** The failing pods of `orders-db` or `db-orders`, for `orders`. */
function companionsOf({ name, namespace }: ObjectRef, { survey, graph }: Walker): ObjectRef[] {
  const own = workloadInName(name);
  const byStem = graph.once('failing pods by stem', () => {
    const pairs = survey.ofKind(KINDS.pod).flatMap(({ ref }) => {
      const whole = workloadInName(graph.workloadOf(ref).name);
      const stems = whole.includes('-') ? [whole.replace(/-[^-]*$/, ''), whole.replace(/^[^-]*-/, '')] : [];
      return stems.map((stem) => ({ key: `${ref.namespace}/${stem}`, ref }));
    });
    return Map.groupBy(pairs, ({ key }) => key);
  });
  return (byStem.get(`${namespace}/${own}`) ?? []).slice(0, MOST_LOGS_READ).map(({ ref }) => ref);
}

/** A pod that is told to use another resolver cannot find Services by name. */
function* foreignResolver(trouble: Trouble, words: Words, graph: Graph): Answers<Cause> {
  const policy = textAt(trouble.body, 'spec', 'dnsPolicy');
  const bypasses =
    /^(?:None|Default)$/.test(policy) || (policy === 'ClusterFirst' && flagAt(trouble.body, 'spec', 'hostNetwork'));
  const asksForService = servicesIn(words.text, trouble.ref.namespace, graph).some(
    ({ service }) => graph.presence(service) === 'present',
  );
  if (!bypasses || !asksForService || !NOT_RESOLVED.test(words.text)) return;
  const origin = inWorkload(trouble, ['spec', 'dnsPolicy'], graph);
  const { setting, ...blame } = blamed(origin, trouble, graph);
  yield {
    ...blame,
    mechanism: 'setting-causes-error',
    title: `${namedInFull(origin.object.ref)} has dnsPolicy: ${policy}${policy === 'ClusterFirst' ? ' on the host network' : ''}, so it does not use cluster DNS and cannot find Services`,
    evidence: [setting, words.evidence],
    proof: 'shown',
    isLasting: true,
  };
}

/** What is called may pass its probes and still fail every request. Then only its log says why. */
function readyButFailing(pods: ObjectRef[], { since }: Trouble, walker: Walker): Step[] {
  const { survey, graph } = walker;
  const failing = pods
    .slice(0, MOST_LOGS_READ)
    .filter((ref) =>
      graph.once(
        `logs errors ${refKey(ref)}`,
        () => !survey.at(ref) && presentErrorsOf([ref], since, graph).length > 0,
      ),
    );
  for (const pod of failing.flatMap((ref) => (survey.at(ref) ? [] : (graph.object(ref) ?? []))))
    survey.add(pod, { health: 'bad', state: LOGS_ERRORS, since, complaints: [] });
  return stepsTo(failing, 'It calls that pod, whose log has had errors ever since.', walker);
}

function operandPodsOf(operator: string, graph: Graph): ObjectRef[] {
  return graph
    .from(refTo(KINDS.operator, operator), 'manages')
    .filter(({ to }) => isAnyKind(to, ...REPLICATED_KINDS) && !to.name.endsWith('operator'))
    .flatMap(({ to }) => graph.podsOf(to).slice(0, 1));
}

/** Failing objects that choose the address or the way by which a namespace's traffic leaves. */
function egressSettingsOf({ ref }: Trouble, { survey, graph }: Walker): ObjectRef[] {
  const failing = graph.once('failing egress', () =>
    [...survey.troubles.values()].filter((other) => other.ref.kind.startsWith('Egress')),
  );
  const namespace = graph.object(refTo(KINDS.namespace, ref.namespace));
  const governs = ({ ref: own, body }: Trouble): boolean =>
    own.namespace === ref.namespace ||
    (!own.namespace &&
      namespace !== null &&
      matchesSelector(readSelector(valueAt(body, 'spec', 'namespaceSelector')), labelsOf(namespace)));
  return failing.filter(governs).map((other) => other.ref);
}

/** An operator reports late, so its workloads count too once they have no pod left. */
function partsOf(name: string, { graph, survey }: Walker): ObjectRef[] {
  return graph.once(`parts of ${name}`, () => {
    const operator = refTo(KINDS.operator, name);
    const down = graph
      .from(operator, 'manages')
      .filter(
        ({ to }) =>
          isAnyKind(to, ...REPLICATED_KINDS) &&
          !to.name.endsWith('operator') &&
          survey.at(to)?.standing.health === 'bad',
      );
    return [operator, ...down.map(({ to }) => to)];
  });
}

/** The failing pods whose address a text names, or whose workload it names as a host. */
function podsAt(text: string, namespace: string, { survey, graph }: Walker): ObjectRef[] {
  const byAddress = graph.once('failing pods by address', () => {
    const pods = survey
      .ofKind(KINDS.pod)
      .filter(({ body, standing }) => !flagAt(body, 'spec', 'hostNetwork') && !standing.hasEnded);
    return new Map(
      pods.flatMap(({ ref, body }) => [
        [textAt(body, 'status', 'podIP'), ref],
        [`${ref.namespace}/${workloadInName(ref.name)}`, ref],
      ]),
    );
  });
  const hosts = (text.match(/(?<![\w.-])[a-z][\w-]*(?=:\d{2,5}\b)/g) ?? []).map((host) => `${namespace}/${host}`);
  return [...(text.match(/\b\d+(?:\.\d+){3}\b/g) ?? []), ...hosts].flatMap((address) => byAddress.get(address) ?? []);
}

function routesAt(text: string, { survey, graph }: Walker): ObjectRef[] {
  const byHost = graph.once(
    'routes by host',
    () => new Map(survey.ofKind(KINDS.route).map(({ ref, body }) => [textAt(body, 'spec', 'host'), ref])),
  );
  return (text.match(/(?<=\/\/)[\w.-]+/g) ?? []).flatMap((host) => byHost.get(host) ?? []);
}

/** The failing objects that a message names. A name that is a plain word counts only beside its kind or in quotes. */
export function troublesNamedIn(trouble: Trouble, words: Words[], { survey, graph }: Walker): ObjectRef[] {
  const byName = graph.once('troubles by name', () =>
    Map.groupBy(
      [...survey.troubles.values()].filter(({ standing }) => standing.state !== UNCHECKED),
      ({ ref }) => ref.name,
    ),
  );
  const text = words.map((each) => each.text).join('\n');
  const own = graph.operatorsOf(trouble.ref);
  return unique(text.match(/\w[\w.-]*\w/g) ?? [])
    .flatMap((word) => byName.get(word) ?? [])
    .map(({ ref }) => ref)
    .filter((ref) => {
      if (isSameRef(ref, trouble.ref) || isKind(ref, KINDS.clusterVersion)) return false;
      const isBesideKind = new RegExp(
        `${ref.kind.replace('Cluster', '')}s?\\W{1,3}(?:[\\w-]+/)?${ref.name.replaceAll('.', '\\.')}(?![\\w-])`,
        'i',
      ).test(text);
      const isNear =
        ref.namespace === trouble.ref.namespace ||
        text.includes(ref.namespace) ||
        graph.operatorsOf(ref).some((operator) => own.some((other) => isSameRef(other, operator)));
      return isNear && (isBesideKind || (isDistinctive(ref.name) && !isKind(ref, KINDS.operator)));
    });
}

function absentService(trouble: Trouble, service: ObjectRef, host: string, words: Words, graph: Graph): Cause {
  const short = host.replace(/\.svc.*/, '');
  const state = ['spec', 'managementState'];
  const removed = sourcesOf(service, graph).find(({ body }) => textAt(body, ...state) === 'Removed');
  if (removed) {
    const { setting, ...blame } = blamed(originAt(removed, state, graph), trouble, graph);
    const title = (subjects: string): string =>
      `${namedInFull(removed.ref)} sets managementState: Removed, so there is no ${named(service)} for ${subjects}`;
    return { ...blame, mechanism: 'setting-causes-error', title, evidence: [setting, words.evidence], proof: 'shown' };
  }
  const [origin] = pathOf(trouble, graph)
    .toReversed()
    .flatMap((object) => {
      const field = isKind(object.ref, KINDS.secret)
        ? null
        : ([['data'], ['spec']].map((start) => findValue(object.body, short, start)).find(Boolean) ?? null);
      return field ? [originAt(object, field, graph)] : [];
    });
  const { setting, ...blame } = blamed(origin ?? originAt(trouble, ['metadata', 'name'], graph), trouble, graph, short);
  const similar = graph
    .refs(KINDS.service, service.namespace)
    .map(({ name }) => name)
    .filter((name) => name.startsWith(service.name.slice(0, Math.max(4, service.name.length - 3))));
  return {
    ...blame,
    mechanism: 'reference-missing',
    key: refKey(service),
    title: `${namedInFull(origin?.object.ref ?? graph.workloadOf(trouble.ref))} names the host ${host}, and there is no ${named(service)} in ${service.namespace}${similar.length > 0 && similar.length <= 2 ? `, only ${listed(similar)}` : ''}`,
    evidence: [...(origin ? [setting] : []), words.evidence],
    values: { missing: service.name, missingKind: 'service', missingNamespace: service.namespace },
    proof: 'shown',
    isLasting: true,
  };
}

function* permission(trouble: Trouble, words: Words, graph: Graph): Answers<Cause> {
  const {
    user = '',
    verb = '',
    resource = '',
    group,
    namespace,
  } = FORBIDDEN.exec(words.text.replace(/\\+"/g, '"'))?.groups ?? {};
  const [, home = '', account] = /^system:serviceaccount:([\w-]+):([\w.-]+)/.exec(user) ?? [];
  if (!account) return;
  const culprit = refTo(KINDS.serviceAccount, account, home);
  const role = /RBAC: (.*? not found)/.exec(words.text)?.[1];
  yield {
    mechanism: 'permission-missing',
    culprit,
    title: (subjects, plural) =>
      `${namedInFull(culprit)} may not ${verb} ${resource}${namespace && namespace !== home ? ` in ${namespace}` : ''}, which ${subjects} ${plural ? 'need' : 'needs'}${role ? `: ${role}` : ''}`,
    evidence: [
      words.evidence,
      ...pathOf(trouble, graph).flatMap((object) =>
        changesBeforeOnset([object], trouble.since, graph).flatMap(({ fields }) =>
          fields
            .filter((field) => field.at(-1) === 'serviceAccountName')
            .map((field) => settingEvidence(object, field)),
        ),
      ),
    ],
    values: { user, verb, resource: group ? `${resource}.${group}` : resource },
    proof: 'logged',
  };
}
