import { holdsEveryCsv, holdsEveryOperator } from '../../graph/coverage.ts';
import { maxVersionOf } from '../../health/add-on-parts.ts';
import { readAddOns, type AddOn } from '../../health/add-ons.ts';
import { overriddenBy } from '../../health/management.ts';
import { KINDS, refTo, type KubeObject } from '../../manifests/refs.ts';
import { citeField } from '../../objects/citation.ts';
import { conditionOf } from '../../objects/conditions.ts';
import { minorOf } from '../../objects/version.ts';
import { textAt, textMapAt } from '../../text/json.ts';
import { counted, listedBriefly } from '../../text/words.ts';
import { detailOf, gapOf, type Detail, type Outcome, type Subject } from './check.ts';

const NOT_FOR_PATCHES = 'They do not hold up a patch update.';
/** Before 4.22 an override stops even a patch update. */
const FIRST_TO_PATCH_WITH_OVERRIDES = 22;
const ADMIN_ACK = /AdminAck|admin-acks/;

export function operatorGates({ graph, step }: Subject): Outcome {
  const { version, operators } = graph.cluster;
  const result = step.isPatch ? 'pass' : 'block';
  const refusals = operators.flatMap((operator) => {
    const condition = conditionOf(operator, 'Upgradeable');
    return condition?.status === 'False'
      ? detailOf(result, `${operator.name} is not Upgradeable`, operator, condition)
      : [];
  });
  const own = version && graph.object(version.ref);
  const stopsPatches = (step.fromMinor ?? 0) < FIRST_TO_PATCH_WITH_OVERRIDES;
  const overrides = own
    ? overriddenBy(own).map(({ component, field }): Detail => ({
        result: step.isPatch && !stopsPatches ? 'warn' : 'block',
        text: `The ClusterVersion overrides ${component}, which is not updated.`,
        evidence: citeField(own, ...field),
      }))
    : [];
  // It sums up the operators, the overrides and the admin gates, and has reasons of its own only beyond those.
  const isRepeat = (type: string, reason: string): boolean =>
    ADMIN_ACK.test(type + reason) ||
    (/Override/.test(type + reason) && overrides.length > 0) ||
    (/^Upgradeable(?:ClusterOperators)?$/.test(type) && refusals.length > 0 && !/Delet/.test(reason));
  const stated = (version?.conditions ?? []).filter(
    ({ type, status }) => /^Upgradeable/.test(type) && status === 'False',
  );
  const ofVersion = stated
    .filter(({ type, reason }) => !isRepeat(type, reason) && (type !== 'Upgradeable' || stated.length === 1))
    .flatMap((condition) =>
      version ? detailOf(result, 'The ClusterVersion is not Upgradeable', version, condition) : [],
    );
  const details = [...refusals, ...overrides, ...ofVersion];
  const isShown =
    own && !own.partial && holdsEveryOperator(graph) && !operators.some(({ ref }) => graph.object(ref)?.partial);
  return {
    details,
    fine:
      details.length > 0
        ? `Some gates are closed to the next minor version. ${NOT_FOR_PATCHES}`
        : `None of ${counted(operators.length, 'operator')} reports Upgradeable=False, and nothing is overridden.`,
    evidence: version && citeField(version, 'status', 'conditions'),
    gap: gapOf(
      !isShown,
      'The Upgradeable conditions of the ClusterVersion and of all operators were not collected.',
      'oc get clusterversion,clusteroperators -o yaml',
    ),
  };
}

export function adminGates({ graph, step }: Subject): Outcome {
  const { version } = graph.cluster;
  const refs = [
    refTo(KINDS.configMap, 'admin-gates', 'openshift-config-managed'),
    refTo(KINDS.configMap, 'admin-acks', 'openshift-config'),
  ];
  const [gates, acks] = refs.map((ref) => graph.object(ref));
  const isShown = refs.every((ref) => graph.presence(ref) !== 'not-collected' && !graph.object(ref)?.partial);
  const result = step.isPatch ? 'pass' : 'block';
  const applying = Object.entries(textMapAt(gates?.body, 'data')).filter(
    ([name]) => step.fromMinor !== null && minorOf(name.replace(/^ack-/, '')) === step.fromMinor,
  );
  const open = applying.flatMap(([name, text]): Detail[] =>
    gates && isShown && textAt(acks?.body, 'data', name) !== 'true'
      ? [{ result, text: `${name} is not acknowledged: ${text}`, evidence: citeField(gates, 'data', name) }]
      : [],
  );
  const asked = version?.conditions.findLast(
    ({ type, status, reason }) => /^Upgradeable/.test(type) && status === 'False' && ADMIN_ACK.test(type + reason),
  );
  const stated = version && asked ? [detailOf(result, 'An acknowledgement is required', version, asked)] : [];
  const acknowledged = listedBriefly(applying.map(([name]) => name));
  return {
    details: open.length > 0 ? open : stated,
    fine: step.isPatch
      ? 'Admin gates do not hold up a patch update.'
      : acknowledged
        ? `Acknowledged: ${acknowledged}.`
        : 'This release has no admin gate. A later patch release may bring one.',
    evidence: gates && citeField(gates, 'data'),
    gap: gapOf(
      !step.isPatch && (!isShown || step.fromMinor === null),
      `The ${isShown ? 'version was' : 'ConfigMaps admin-gates and admin-acks were'} not collected.`,
      'oc adm inspect clusterversion ns/openshift-config ns/openshift-config-managed',
    ),
  };
}

export function olmOperators({ graph, step }: Subject): Outcome {
  const { addOns } = readAddOns(graph.reader, graph.refs(KINDS.csv));
  const installed = addOns.filter(({ parts }) => parts[0]?.title !== 'packageserver');
  const csvsOf = ({ parts }: AddOn): KubeObject[] =>
    parts.flatMap(({ kind, ref }) => (kind === 'ClusterServiceVersion' && ref && graph.object(ref)) || []);
  const details = installed.flatMap((addOn): Detail[] => {
    const name = `${`${addOn.title} ${addOn.version}`.trim()} in ${addOn.namespace}`;
    const limits = csvsOf(addOn).flatMap((csv): Detail[] => {
      const max = maxVersionOf(csv);
      const last = max && minorOf(max.version);
      if (!max || last === null) return [];
      const isPassed = step.toMinor !== null && last < step.toMinor;
      const text = `${name} (${csv.ref.name}) runs on OpenShift up to ${max.version}.`;
      return [
        { result: !isPassed ? 'pass' : step.isPatch ? 'warn' : 'block', text, evidence: citeField(csv, ...max.field) },
      ];
    });
    const { ref = null, source = '' } = addOn.parts.find(({ health }) => health === addOn.health) ?? {};
    if (addOn.health !== 'bad' && addOn.health !== 'warn') return limits;
    return [
      ...limits,
      { result: 'warn', text: `${name}: ${addOn.state}.`, evidence: ref && citeField({ ref, source }, 'status') },
    ];
  });
  const unread = installed.filter((addOn) => !csvsOf(addOn).some(({ partial }) => !partial));
  const isWhole = holdsEveryCsv(graph);
  const lacking =
    unread.length > 0
      ? `The CSVs of ${listedBriefly(unread.map(({ title }) => title))} were not collected.`
      : isWhole
        ? 'The version of the cluster is not known.'
        : 'The CSVs of some or all namespaces were not collected.';
  return {
    details,
    fine:
      installed.length === 0
        ? 'No OLM operator is installed.'
        : `None of ${counted(installed.length, 'OLM operator')} declares a maximum version below the target.`,
    gap: gapOf(
      unread.length > 0 || !isWhole || step.toMinor === null,
      lacking,
      'oc get subscriptions.operators.coreos.com,csv -A -o yaml',
    ),
  };
}
