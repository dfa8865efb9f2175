import { refKey, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import { readConditions, type Health } from '../objects/conditions.ts';
import { maskSecrets } from '../redaction/mask.ts';
import { flagAt, listAt, textAt, textsAt, type FieldPath } from '../text/json.ts';
import { latest, parseTime } from '../text/time.ts';
import { counted, unique } from '../text/words.ts';

/** One of the objects through which an operator is installed. */
export interface AddOnPart {
  name: string;
  /** Null for what only a summary in an Insights archive tells of. */
  ref: ObjectRef | null;
  kind: 'Subscription' | 'ClusterServiceVersion' | 'InstallPlan' | 'CatalogSource';
  title: string;
  namespace: string;
  state: string;
  health: Health;
  since: number | null;
  messages: string[];
  facts: [label: string, value: string][];
  source: string;
}

const SUBSCRIPTION_FAULTS = new Map([
  ['ResolutionFailed', 'Resolution failed'],
  ['BundleUnpackFailed', 'Unpacking failed'],
  ['InstallPlanFailed', 'Install plan failed'],
  ['InstallPlanMissing', 'Install plan missing'],
]);

function partOf(
  { ref, source }: KubeObject,
  kind: AddOnPart['kind'],
  own: Pick<AddOnPart, 'state' | 'health' | 'since' | 'messages' | 'facts'>,
): AddOnPart {
  const messages = unique(own.messages.filter(Boolean)).map(maskSecrets);
  const facts = own.facts
    .filter(([, value]) => value)
    .map(([label, value]): [string, string] => [label, maskSecrets(value)]);
  return { ...own, name: refKey(ref), ref, kind, title: ref.name, namespace: ref.namespace, source, messages, facts };
}

export function phaseHealth(phase: string): Health {
  if (phase === 'Succeeded' || phase === 'Complete') return 'ok';
  if (phase === 'Failed') return 'bad';
  if (phase === 'Pending' || phase === 'RequiresApproval') return 'warn';
  return phase === '' || phase === 'Unknown' ? 'unknown' : 'busy';
}

export function versionPart(csv: KubeObject, copies: number): AddOnPart {
  const status = (field: string): string => textAt(csv.body, 'status', field);
  const unmet = listAt(csv.body, 'status', 'requirementStatus')
    .filter((need) => textAt(need, 'status') !== 'Present')
    .map(
      (need) => `${textAt(need, 'kind')} ${textAt(need, 'name')}: ${textAt(need, 'message') || textAt(need, 'status')}`,
    );
  return partOf(csv, 'ClusterServiceVersion', {
    state: status('phase') || 'Unknown',
    health: phaseHealth(status('phase')),
    since: parseTime(status('lastTransitionTime')),
    messages: status('phase') === 'Succeeded' ? [] : [status('message'), ...unmet],
    facts: [
      ['Version', textAt(csv.body, 'spec', 'version')],
      ['Replaces', textAt(csv.body, 'spec', 'replaces')],
      ['Reason', status('reason')],
      ['Copied to', copies > 0 ? counted(copies, 'namespace') : ''],
    ],
  });
}

/** The last minor version of OpenShift that a CSV says it runs on. It is read as text, because 4.10 is not 4.1. */
export function maxVersionOf({ body }: KubeObject): { version: string; field: FieldPath } | null {
  for (const key of ['operatorframework.io/properties', 'olm.properties']) {
    const field = ['metadata', 'annotations', key];
    const property = /\{[^{}]*"olm\.maxOpenShiftVersion"[^{}]*\}/.exec(textAt(body, ...field))?.[0] ?? '';
    const version = /"value"\s*:\s*"?v?(\d+\.\d+)/.exec(property)?.[1];
    if (version) return { version, field };
  }
  return null;
}

export function subscriptionPart(subscription: KubeObject): AddOnPart {
  const { body } = subscription;
  const holding = readConditions(body).filter(({ status }) => status === 'True');
  const fault = holding.find(({ type }) => SUBSCRIPTION_FAULTS.has(type));
  const isWaiting = holding.some(({ type, reason }) => type === 'InstallPlanPending' && reason === 'RequiresApproval');
  const state = textAt(body, 'status', 'state');
  const calm: Health =
    state === 'AtLatestKnown' ? 'ok' : state === 'UpgradeFailed' ? 'bad' : state ? 'busy' : 'unknown';
  return partOf(subscription, 'Subscription', {
    state: SUBSCRIPTION_FAULTS.get(fault?.type ?? '') ?? (isWaiting ? 'Needs approval' : state || 'Unknown'),
    health: fault ? 'bad' : isWaiting ? 'warn' : calm,
    since: fault?.since ?? parseTime(textAt(body, 'status', 'lastUpdated')),
    messages: holding.map(({ type, reason, message }) => [type, message || reason].filter(Boolean).join(': ')),
    facts: [
      ['Package', textAt(body, 'spec', 'name')],
      ['Channel', textAt(body, 'spec', 'channel')],
      ['Approval', textAt(body, 'spec', 'installPlanApproval')],
      ['Installed', textAt(body, 'status', 'installedCSV')],
      ['Wanted', textAt(body, 'status', 'currentCSV')],
    ],
  });
}

export function planPart(plan: KubeObject): AddOnPart {
  const { body } = plan;
  const [phase, conditions] = [textAt(body, 'status', 'phase'), readConditions(body)];
  const isApproved = flagAt(body, 'spec', 'approved');
  const approval = [
    textAt(body, 'spec', 'approval'),
    isApproved === null ? '' : isApproved ? 'approved' : 'not approved',
  ];
  const lookups = listAt(body, 'status', 'bundleLookups').flatMap((lookup) => listAt(lookup, 'conditions'));
  const reasons = [...conditions.map(({ message }) => message), ...lookups.map((lookup) => textAt(lookup, 'message'))];
  const waiting = !phase && isApproved === false ? 'RequiresApproval' : phase;
  return partOf(plan, 'InstallPlan', {
    state: waiting === 'RequiresApproval' ? 'Needs approval' : phase || 'Unknown',
    health: phaseHealth(waiting),
    since: latest([...conditions.map(({ since }) => since), parseTime(textAt(body, 'metadata', 'creationTimestamp'))]),
    messages: phase === 'Complete' ? [] : [textAt(body, 'status', 'message'), ...reasons],
    facts: [
      ['Installs', textsAt(body, 'spec', 'clusterServiceVersionNames').join(', ')],
      ['Approval', approval.filter(Boolean).join(', ')],
    ],
  });
}

export function catalogPart(catalog: KubeObject): AddOnPart {
  const { body } = catalog;
  const state = textAt(body, 'status', 'connectionState', 'lastObservedState');
  return partOf(catalog, 'CatalogSource', {
    state: state || 'Unknown',
    health:
      state === 'READY' ? 'ok' : state === 'TRANSIENT_FAILURE' ? 'bad' : state === 'CONNECTING' ? 'busy' : 'unknown',
    since: parseTime(textAt(body, 'status', 'connectionState', 'lastConnect')),
    messages: [textAt(body, 'status', 'message')],
    facts: [
      ['Image', textAt(body, 'spec', 'image') || textAt(body, 'spec', 'address')],
      ['Publisher', textAt(body, 'spec', 'publisher')],
    ],
  });
}
