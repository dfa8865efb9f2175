import { KINDS, OPERATOR_KINDS, type Kind, type KubeObject } from '../../manifests/refs.ts';
import { readConditions, type Condition } from '../../objects/conditions.ts';
import type { SnapshotReader } from '../../snapshot/reader.ts';
import { textAt, valueAt, type FieldPath } from '../../text/json.ts';
import { parseTime } from '../../text/time.ts';
import { conditionField, valuesOfRef, type Statement } from './statement.ts';

interface Complaint {
  field: FieldPath;
  text: string;
  since: number | null;
}

type Complaints = (object: KubeObject) => Complaint[];
type Reading = [kind: Kind, sign: RegExp, complaints: Complaints];

function complaintOf(condition: Condition): Complaint {
  const { field, text } = conditionField(condition);
  return {
    field,
    text: condition.reason && condition.message ? `${condition.reason}: ${text}` : text,
    since: condition.since,
  };
}

/** The conditions that read like `Type=Status`. */
const conditions =
  (failing: RegExp): Complaints =>
  ({ body }) =>
    readConditions(body)
      .filter(({ type, status }) => failing.test(`${type}=${status}`))
      .map(complaintOf);

/** These conditions are a journal, whose `status` says nothing: only the last entry counts. */
const lastAttempt: Complaints = ({ body }) =>
  readConditions(body)
    .slice(-1)
    .filter(({ type }) => type === 'Failure')
    .map(complaintOf);

const errorMessage: Complaints = ({ body }) => {
  const text = textAt(body, 'status', 'errorMessage');
  return text ? [{ field: ['status', 'errorMessage'], text, since: null }] : [];
};

const machine: Complaints = (object) => {
  const failure = errorMessage(object);
  if (failure.length > 0 || textAt(object.body, 'status', 'phase') === 'Running') return failure;
  return readConditions({ status: valueAt(object.body, 'status', 'providerStatus') })
    .filter(({ status, message }) => status === 'False' && message)
    .map(({ index, message, since }) => ({
      field: ['status', 'providerStatus', 'conditions', index, 'message'],
      text: message,
      since,
    }));
};

/** OLM copies a CSV into every namespace that it watches. Only the original counts. */
const csv: Complaints = ({ body }) => {
  const status = (field: string): string => textAt(body, 'status', field);
  if (status('reason') === 'Copied' || !/^(?:Failed|Pending)$/.test(status('phase'))) return [];
  const text = [status('phase'), status('reason'), status('message')].filter(Boolean).join(': ');
  const field = ['status', status('message') ? 'message' : 'phase'];
  return [{ field, text, since: parseTime(status('lastTransitionTime')) }];
};

const catalog: Complaints = ({ body }) => {
  const field = ['status', 'connectionState', 'lastObservedState'];
  const text = textAt(body, ...field);
  const since = parseTime(textAt(body, 'status', 'connectionState', 'lastConnect'));
  return text === 'TRANSIENT_FAILURE' ? [{ field, text, since }] : [];
};

const failedPod: Complaints = ({ body }) => {
  const text = textAt(body, 'status', 'phase') === 'Failed' ? textAt(body, 'status', 'message') : '';
  return text ? [{ field: ['status', 'message'], text, since: null }] : [];
};

/** For each kind, what the text of a failing one must hold, and where it says why. */
const RESOURCES: Reading[] = [
  [KINDS.kubeletConfig, /Failure/, lastAttempt],
  [KINDS.runtimeConfig, /Failure/, lastAttempt],
  [KINDS.osBuild, /Failed/, conditions(/^Failed=True/)],
  [KINDS.machine, /errorMessage|False/, machine],
  [KINDS.bareMetalHost, /errorMessage/, errorMessage],
  [KINDS.subscription, /Failed/, conditions(/Failed=True/)],
  [KINDS.installPlan, /Failed/, conditions(/^Installed=False/)],
  [KINDS.csv, /^(?![^]*reason"?: ?"?Copied)[^]*phase"?: ?"?(?:Failed|Pending)/, csv],
  [KINDS.catalogSource, /TRANSIENT_FAILURE/, catalog],
  [KINDS.apiService, /False/, conditions(/^Available=False/)],
  [KINDS.deployment, /ReplicaFailure/, conditions(/^ReplicaFailure=True/)],
  [KINDS.namespace, /Terminating/, conditions(/^Namespace\w+=True/)],
];

const DEGRADED = conditions(/Degraded=True|Available=False/);

/** In an archive these only repeat an operator, a node or an event, or are history. A paste may hold nothing else. */
const PASTED_RESOURCES: Reading[] = [
  ...OPERATOR_KINDS.map((kind): Reading => [kind, /Degraded/, DEGRADED]),
  [KINDS.ingressController, /Degraded/, DEGRADED],
  [KINDS.registry, /Degraded/, DEGRADED],
  [KINDS.nodeUpdate, /Degraded/, DEGRADED],
  [KINDS.replicaSet, /ReplicaFailure/, conditions(/^ReplicaFailure=True/)],
  [KINDS.pod, /Failed/, failedPod],
];

export function resourceStatements(reader: SnapshotReader): Statement[] {
  const isArchive = reader
    .files()
    .some(({ source }) => /^(?:namespaces|cluster-scoped-resources|config)\//.test(source));
  return [...RESOURCES, ...(isArchive ? [] : PASTED_RESOURCES)].flatMap(([kind, sign, complaints]) =>
    reader
      .siftedObjects(kind, (text) => sign.test(text))
      .flatMap((owner) =>
        complaints(owner).map((complaint): Statement => ({
          place: owner.ref.group.endsWith('operator.openshift.io') ? 'operator' : 'resource',
          owner,
          ...complaint,
          values: { ...valuesOfRef(owner.ref), state: 'failing' },
          ceiling: 'warning',
        })),
      ),
  );
}
