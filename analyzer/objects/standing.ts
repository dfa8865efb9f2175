import { KINDS, type Kind, type KubeObject } from '../manifests/refs.ts';
import { fieldsAt, listAt, textAt, valueAt, type FieldPath, type JsonObject } from '../text/json.ts';
import { earliest, MINUTE, parseTime } from '../text/time.ts';
import { readBudget } from './budget.ts';
import {
  complaintOf,
  conditionHealth,
  failingConditions,
  readConditions,
  SOUND,
  tellsOfFailure,
  type Complaint,
  type Condition,
  type Health,
  type Standing,
} from './conditions.ts';
import { EVENT_KINDS } from './events.ts';
import { qualified } from './names.ts';
import { nodeState, readNode } from './nodes.ts';
import { readOperator } from './operators.ts';
import { podStanding } from './pod.ts';
import { jobStanding, REPLICATED_KINDS, workloadStanding } from './workload.ts';

type Reading = (object: KubeObject, now: number | null) => Standing;

const PHASES: [RegExp, Health][] = [
  [
    /^(?:Failed\w*|\w*(?:Failed|Failure|Error)|Errored|Err[A-Z]\w+|Lost|Degraded|Unhealthy|Unavailable|NotReady|Invalid|Rejected|Offline|Broken|HEALTH_(?:ERR|WARN))$/i,
    'bad',
  ],
  [/^(?:Pending|Provisioning|Provisioned|Installing|Replacing|Deleting|Terminating|RequiresApproval)$/, 'busy'],
];
/** Where kinds sum themselves up, Argo CD's and Rook's among them. */
const PHASE_FIELDS: FieldPath[] = [
  'phase',
  'state',
  'printableStatus',
  'health.status',
  'operationState.phase',
  'ceph.health',
].map((path) => ['status', ...path.split('.')]);
/** Where they say why, beside that. */
const WHY_FIELDS = [
  ...['message', 'errorMessage', 'failureMessage', 'failureReason', 'error', 'error.message', 'lastError'],
  ...['validationErrors.*', 'errors.*', 'details.*.message', 'reason'],
];
/** Where those that have neither phase nor conditions put an error. */
const ERROR_FIELDS = ['error', 'error.message', 'lastError', 'errorMessage', 'failureMessage'];
const healthOfPhase = (phase: string): Health | undefined => PHASES.find(([pattern]) => pattern.test(phase))?.[1];
/** Each of these is one run, which stays around when it has failed. */
const RUNS = /^(?:Build|BuildRun|PipelineRun|TaskRun|Workflow|Backup|Restore|MachineOSBuild|\w+Migration|\w+Backup)$/;
const RECENT_END = 10 * MINUTE;

/** Whether an object of any kind is healthy, why not, and since when. */
export function standingOf(object: KubeObject, now: number | null): Standing {
  return (READINGS.get(qualified(object.ref.kind, object.ref)) ?? byConvention)(object, now);
}

/** Whether it is a run that failed a while ago, and has only stayed around. */
export function isLongOver({ hasEnded, since }: Standing, now: number | null): boolean {
  return hasEnded === true && now !== null && since !== null && now - since > RECENT_END;
}

/** What conditions and phase say by the API's conventions. */
function byConvention({ ref, body }: KubeObject): Standing {
  const conditions = readConditions(body);
  const withHealth = (health: Health): Condition[] =>
    conditions.filter((condition) => conditionHealth(condition) === health);
  const sound = withHealth('ok').find(({ type, status }) => /^(?:Ready|Available)$/.test(type) && status === 'True');
  const failing = sound ? withHealth('bad') : conditions.filter(tellsOfFailure);
  const doubtful = withHealth('warn').filter(
    (condition) => condition.type !== 'Upgradeable' && !failing.includes(condition),
  );
  const stated = PHASE_FIELDS.filter((field) => textAt(body, ...field));
  const phaseField = stated.find((field) => healthOfPhase(textAt(body, ...field)) === 'bad') ?? stated[0] ?? [];
  const phase = textAt(body, ...phaseField);
  const ofPhase = healthOfPhase(phase);
  const ending = RUNS.test(ref.kind) ? { hasEnded: true as const } : {};
  const createdAt = parseTime(textAt(body, 'metadata', 'creationTimestamp'));
  const deletedAt = parseTime(textAt(body, 'metadata', 'deletionTimestamp'));

  const [first] = failing;
  if (first) {
    const complaints = [...failing, ...doubtful].map(complaintOf);
    const since = earliest(failing.map((condition) => condition.since)) ?? createdAt;
    return { health: 'bad', state: `${first.type}=${first.status}`, since, complaints, ...ending };
  }
  if (deletedAt !== null) return { health: 'busy', state: 'Terminating', since: deletedAt, complaints: [] };
  if (ofPhase === 'bad') {
    const told = WHY_FIELDS.flatMap((pattern) => fieldsAt(body, phaseField.slice(0, -1), pattern));
    const field = told.find((each) => textAt(body, ...each)) ?? phaseField;
    const complaints = [{ field, text: textAt(body, ...field), since: createdAt }, ...doubtful.map(complaintOf)];
    return { health: 'bad', state: phase, since: createdAt, complaints, ...ending };
  }
  const [fault] = ERROR_FIELDS.flatMap((pattern) => fieldsAt(body, ['status'], pattern)).flatMap((field) =>
    said(body, field, createdAt),
  );
  if (fault && !sound && (ofPhase || !phase))
    return { health: 'bad', state: 'Error', since: createdAt, complaints: [fault], ...ending };
  if (ofPhase) return { health: ofPhase, state: phase, since: createdAt, complaints: doubtful.map(complaintOf) };
  const [busy] = withHealth('busy');
  if (busy && !phase) return { health: 'busy', state: busy.type, since: busy.since, complaints: [] };
  return { ...SOUND, state: phase || (sound?.type ?? '') };
}

function ofModel(model: { health: Health; conditions: Condition[] }, state: string): Standing {
  const failing = failingConditions(model);
  const since = earliest(failing.map((condition) => condition.since));
  return { health: model.health, state, since, complaints: failing.map(complaintOf) };
}

function complaining(health: Health, state: string, complaints: Complaint[]): Standing {
  return complaints.length > 0 ? { health, state, since: complaints[0]?.since ?? null, complaints } : SOUND;
}

function said(body: JsonObject, field: FieldPath, since: number | null = null): Complaint[] {
  const text = textAt(body, ...field);
  return text ? [{ field, text, since }] : [];
}

/** These conditions are a journal, whose `status` says nothing: only the last entry counts. */
const byLastAttempt: Reading = ({ body }) => {
  const failures = readConditions(body)
    .slice(-1)
    .filter(({ type }) => type === 'Failure');
  return complaining('bad', 'Failure', failures.map(complaintOf));
};

const machine: Reading = (object) => {
  const { body } = object;
  const standing = byConvention({ ...object, body: { ...body, status: { phase: textAt(body, 'status', 'phase') } } });
  const ofProvider = readConditions({ status: valueAt(body, 'status', 'providerStatus') })
    .filter(({ status, message }) => status === 'False' && message && standing.state !== 'Running')
    .flatMap(({ index, since }) => said(body, ['status', 'providerStatus', 'conditions', index, 'message'], since));
  const failure = said(body, ['status', 'errorMessage']);
  const holds = readConditions(body)
    .filter(({ type, status }) => /^(?:Drainable|Drained|Terminable)$/.test(type) && status === 'False')
    .map(complaintOf);
  if (textAt(body, 'status', 'phase') === 'Deleting') return { ...standing, complaints: holds };
  return { ...standing, complaints: failure.length > 0 ? failure : ofProvider };
};

/** Its conditions are a journal too. OLM copies it into every namespace that it watches, and only the original counts. */
const csv: Reading = ({ body }) => {
  const status = (field: string): string => textAt(body, 'status', field);
  const [state, since] = [status('phase'), parseTime(status('lastTransitionTime'))];
  const health = healthOfPhase(state) ?? 'ok';
  if (status('reason') === 'Copied' || !/^(?:Failed|Pending)$/.test(state)) return { ...SOUND, health, state };
  const text = [state, status('reason'), status('message')].filter(Boolean).join(': ');
  const unmet = listAt(body, 'status', 'requirementStatus').flatMap((requirement, index) => {
    const [kind, name, verdict] = ['kind', 'name', 'status'].map((key) => textAt(requirement, key));
    const field = ['status', 'requirementStatus', index];
    return verdict === 'Present' ? [] : [{ field, text: `${kind} ${name}: ${textAt(requirement, 'message')}`, since }];
  });
  const field = ['status', status('message') ? 'message' : 'phase'];
  return { health, state, since, complaints: [{ field, text, since }, ...unmet] };
};

const catalog: Reading = (object) => {
  const { body } = object;
  const since = parseTime(textAt(body, 'status', 'connectionState', 'lastConnect'));
  const state = said(body, ['status', 'connectionState', 'lastObservedState'], since);
  return state[0]?.text === 'TRANSIENT_FAILURE' ? complaining('bad', state[0].text, state) : byConvention(object);
};

/** A router may refuse a route that another serves. */
const route: Reading = ({ body }) => {
  const verdicts = listAt(body, 'status', 'ingress').flatMap((status, router) =>
    readConditions({ status })
      .filter(({ type }) => type === 'Admitted')
      .map((condition) => ({ condition, router })),
  );
  if (verdicts.some(({ condition }) => condition.status !== 'False')) return SOUND;
  const refusals = verdicts.map(({ condition, router }) => {
    const complaint = complaintOf(condition);
    return { ...complaint, field: ['status', 'ingress', router, ...complaint.field.slice(1)] };
  });
  return complaining('warn', 'Not admitted', refusals);
};

const service: Reading = (object) => {
  const { body, partial } = object;
  const hasAddress = [listAt(body, 'status', 'loadBalancer', 'ingress'), listAt(body, 'spec', 'externalIPs')].some(
    (addresses) => addresses.length > 0,
  );
  const isKnown = !partial || valueAt(body, 'status', 'loadBalancer') !== undefined;
  if (textAt(body, 'spec', 'type') !== 'LoadBalancer' || hasAddress || !isKnown) return byConvention(object);
  const since = parseTime(textAt(body, 'metadata', 'creationTimestamp'));
  return { health: 'warn', state: 'No external address', since, complaints: [] };
};

const endpoints: Reading = ({ body }) => {
  const subsets = listAt(body, 'subsets');
  const isDown = subsets.length > 0 && subsets.every((subset) => listAt(subset, 'addresses').length === 0);
  return isDown ? { ...SOUND, health: 'warn', state: 'No ready address' } : SOUND;
};

const budget: Reading = (object) => {
  const { healthy: has, desired: wants } = readBudget(object);
  if (object.partial && (has === null || wants === null)) return { ...SOUND, health: 'unknown' };
  return (has ?? 0) >= (wants ?? 0) ? SOUND : { ...SOUND, health: has ? 'warn' : 'bad', state: 'Too few pods' };
};

const signingRequest: Reading = ({ body }) => {
  const types = readConditions(body).map(({ type }) => type);
  const state = ['Denied', 'Failed', 'Approved'].find((type) => types.includes(type)) ?? 'Pending';
  return { ...SOUND, health: state === 'Approved' ? 'ok' : 'warn', state };
};

const attachment: Reading = ({ body }) => {
  const errors = ['attachError', 'detachError'].flatMap((key) => said(body, ['status', key, 'message']));
  return complaining('bad', 'Failed', errors);
};

const KINDS_READ: [Kind[], Reading][] = [
  [[KINDS.pod], podStanding],
  [REPLICATED_KINDS, workloadStanding],
  [[KINDS.job], jobStanding],
  [
    [KINDS.operator],
    (object) => {
      const operator = readOperator(object);
      return ofModel(operator, operator.state);
    },
  ],
  [
    [KINDS.node],
    (object) => {
      const node = readNode(object, []);
      return ofModel(node, nodeState(node).text);
    },
  ],
  [[KINDS.kubeletConfig, KINDS.runtimeConfig], byLastAttempt],
  [[KINDS.machine], machine],
  [[KINDS.bareMetalHost], ({ body }) => complaining('bad', 'Error', said(body, ['status', 'errorMessage']))],
  [[KINDS.csv], csv],
  [[KINDS.catalogSource], catalog],
  [[KINDS.route], route],
  [[KINDS.service], service],
  [[KINDS.endpoints], endpoints],
  [[KINDS.budget], budget],
  [[KINDS.csr], signingRequest],
  [[KINDS.volumeAttachment], attachment],
  [EVENT_KINDS, ({ body }) => (textAt(body, 'type') === 'Warning' ? { ...SOUND, health: 'warn' } : SOUND)],
];

const READINGS = new Map(
  KINDS_READ.flatMap(([kinds, reading]) => kinds.map((kind) => [qualified(kind.kind, kind), reading] as const)),
);
