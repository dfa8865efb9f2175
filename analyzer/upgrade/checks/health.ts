import { holdsEveryOperator } from '../../graph/coverage.ts';
import { datesOnly, standingOf } from '../../health/certificates.ts';
import { readEtcdState, roomOf } from '../../health/etcd-members.ts';
import { MANAGEMENT_STATE, unmanagedOperators } from '../../health/management.ts';
import { isPlatformNamespace, KINDS } from '../../manifests/refs.ts';
import { readCertificates } from '../../objects/certificate-dates.ts';
import { isSecretInUse } from '../../objects/certificate-use.ts';
import { citeField, citeLine } from '../../objects/citation.ts';
import { failingConditions } from '../../objects/conditions.ts';
import { textAt } from '../../text/json.ts';
import { formatTime } from '../../text/time.ts';
import { counted, formatBytes, listedBriefly, unique } from '../../text/words.ts';
import { detailOf, gapOf, type Detail, type Outcome, type Subject } from './check.ts';

/** The first two fire on a sound cluster, and the others have checks of their own. */
const NO_OBSTACLE = /^(?:Watchdog|AlertmanagerReceiversNotConfigured|APIRemovedInNext\w+|ClusterNotUpgradeable)$/;

export function operatorHealth({ graph }: Subject): Outcome {
  const { operators } = graph.cluster;
  const unwell = operators.flatMap((operator): Detail[] => {
    const { name, state, health, message } = operator;
    if (health === 'ok') return [];
    const condition = operator.conditions.find(({ type }) => type === (state === 'Unavailable' ? 'Available' : state));
    const text = `${name} ${state === 'Unknown' ? 'does not report its state' : `is ${state}`}${message ? `: ${message}` : '.'}`;
    const evidence = citeField(operator, 'status', 'conditions', ...(condition ? [condition.index] : []));
    return [{ result: health === 'bad' ? 'block' : 'warn', text, evidence }];
  });
  const unmanaged = unmanagedOperators(graph.reader).map((config): Detail => ({
    result: 'block',
    text: `The ${config.ref.kind} operator is Unmanaged, and will not update what it runs.`,
    evidence: citeField(config, ...MANAGEMENT_STATE),
  }));
  return {
    details: [...unwell, ...unmanaged],
    fine: `All ${operators.length} operators are Available, and none is Degraded or Progressing.`,
    gap: gapOf(!holdsEveryOperator(graph), 'Not all operators were collected.', 'oc get clusteroperators -o yaml'),
  };
}

export function firingAlerts({ alerts: { alerts, isCollected, ruleCount } }: Subject): Outcome {
  const firing = alerts.filter(
    ({ alert, state, severity }) =>
      state === 'Firing' && /^(?:critical|warning)$/.test(severity) && !NO_OBSTACLE.test(alert),
  );
  const details = [...Map.groupBy(firing, ({ alert, severity }) => `${alert} (${severity})`)].flatMap(
    ([name, all]): Detail[] => {
      const [first] = all;
      if (!first) return [];
      const about = first.description || first.summary;
      const text = `${name} is firing${all.length > 1 ? ` ${all.length} times` : ''}${about ? `: ${about}` : '.'}`;
      return [
        {
          result: first.severity === 'critical' ? 'block' : 'warn',
          text,
          evidence: citeLine(first.source, first.line),
        },
      ];
    },
  );
  return {
    details,
    fine: 'No critical alert is firing, and no warning that bears on an upgrade.',
    evidence: alerts[0] ? citeLine(alerts[0].source) : null,
    gap: gapOf(!isCollected || ruleCount === 0, 'Alerts were not collected.', 'oc adm must-gather'),
  };
}

export function etcdHealth({ graph }: Subject): Outcome {
  const { members, agreesOnLeader, sources } = readEtcdState(graph.reader);
  const fileOf = (name: string): Detail['evidence'] => {
    const source = sources.find((path) => path.includes(name)) ?? sources[0];
    return source === undefined ? null : citeLine(source);
  };
  const isProbed = members.some(({ isHealthy }) => isHealthy !== null);
  const ofMembers = members.flatMap(({ name, isHealthy, answer, role, problems, size, quota }): Detail[] => {
    const faults = [
      ...problems,
      ...(isProbed && !isHealthy ? [`It is not healthy: ${answer || 'it did not answer'}`] : []),
      ...(role === 'Learner' || role === 'No leader'
        ? [role === 'Learner' ? 'It is still a learner' : 'It has no leader']
        : []),
    ];
    if (faults.length > 0)
      return [{ result: 'block', text: `Member ${name}: ${faults.join('; ')}`, evidence: fileOf('endpoint_health') }];
    const room = roomOf({ size, quota });
    const text = `Member ${name} has filled ${formatBytes(size ?? 0)} of ${formatBytes(room.quota)}.`;
    return room.isNearlyFull ? [{ result: 'warn', text, evidence: fileOf('endpoint_status') }] : [];
  });
  const operator = graph.cluster.operators.find(({ name }) => name === 'etcd');
  const ofOperator = operator
    ? failingConditions(operator).map((condition) => detailOf('block', 'The operator', operator, condition))
    : [];
  const masters = graph.cluster.nodes.filter(({ isMaster }) => isMaster).length;
  const ofCluster = [
    !agreesOnLeader && 'The members name different leaders.',
    sources.some((path) => path.includes('member_list')) &&
      members.length > 0 &&
      members.length < masters &&
      `etcd has ${counted(members.length, 'member')} for ${masters} control plane nodes.`,
  ].flatMap((text): Detail[] => (text ? [{ result: 'block', text, evidence: fileOf('member_list') }] : []));
  const largest = Math.max(0, ...members.map(({ size }) => size ?? 0));
  return {
    details: [...ofMembers, ...ofCluster, ...ofOperator],
    fine: `${counted(members.length, 'member is', 'members are')} healthy, with a database of ${formatBytes(largest)}.`,
    evidence: fileOf('endpoint_health'),
    gap: gapOf(
      !isProbed || largest === 0,
      'The health and size of etcd’s members were not collected.',
      'oc adm must-gather',
    ),
  };
}

export function certificateHealth({ graph }: Subject): Outcome {
  const { reader, now } = graph;
  const held = readCertificates(reader).filter(({ ref }) => isSecretInUse(reader, ref));
  const dated = [
    ...held.map((certificate) => ({
      ...certificate,
      name: `Secret ${certificate.ref.namespace}/${certificate.ref.name}`,
      isOfPlatform: isPlatformNamespace(certificate.ref.namespace),
      evidence: citeField(certificate, 'data', 'tls.crt'),
    })),
    ...datesOnly(reader).map(({ facts, places: [place] }) => ({
      ...facts,
      name: facts.subject,
      isOfPlatform: true,
      evidence: place ? citeLine(place.source) : null,
    })),
  ];
  const ofDates = dated.flatMap(({ name, notBefore, notAfter, isOfPlatform, evidence }): Detail[] => {
    const { health, text: state } = standingOf({ notBefore, notAfter, use: 'active' }, now);
    if (health !== 'bad' && health !== 'warn') return [];
    const text = `${name}: ${state.toLowerCase()}, valid from ${formatTime(notBefore)} until ${formatTime(notAfter)}.`;
    return [{ result: health === 'bad' && isOfPlatform ? 'block' : 'warn', text, evidence }];
  });
  const pending = graph.objects(KINDS.csr).filter((csr) => graph.standing(csr).state === 'Pending');
  const requestors = listedBriefly(unique(pending.map(({ body }) => textAt(body, 'spec', 'username'))));
  const ofRequests = pending.slice(0, 1).map((csr): Detail => ({
    result: 'warn',
    text: `${counted(pending.length, 'CSR is', 'CSRs are')} Pending, from ${requestors}.`,
    evidence: citeField(csr, 'spec', 'username'),
  }));
  const hasControlPlane = held.some(({ ref }) => ref.namespace.startsWith('openshift-kube-apiserver'));
  return {
    details: [...ofDates, ...ofRequests],
    fine: `None of ${counted(dated.length, 'certificate')} in use has expired or is overdue for renewal.`,
    gap:
      gapOf(!hasControlPlane, 'The certificates of the control plane were not collected.', 'oc adm must-gather') ??
      gapOf(now === null, 'The time of collection is not known.', null),
  };
}
