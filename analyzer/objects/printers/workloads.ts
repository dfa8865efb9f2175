import { textAt } from '../../text/json.ts';
import { NONE, UNKNOWN, type Fields } from '../fields.ts';
import { readPod } from '../pod.ts';
import { cellText, formatAge } from '../tables/age.ts';
import {
  AGE,
  column,
  countColumn,
  labelsColumn,
  selectorColumn,
  wide,
  type PrinterColumn,
  type Printers,
} from './printer.ts';

const SELECTOR = selectorColumn('SELECTOR', 'spec.selector');
const READY_REPLICAS = column(
  'READY',
  (fields) => `${fields.count('status.readyReplicas')}/${fields.count('spec.replicas', '1')}`,
);
const REPLICA_COUNTS = [
  countColumn('DESIRED', 'spec.replicas'),
  countColumn('CURRENT', 'status.replicas'),
  countColumn('READY', 'status.readyReplicas'),
];

function containers(template = 'spec.template'): PrinterColumn[] {
  const list = `${template}.spec.containers`;
  return [
    column('CONTAINERS', (fields) => fields.each(list, 'name').join(',')),
    column('IMAGES', (fields) => fields.each(list, 'image').join(',')),
  ];
}

function podReadiness(pod: Fields): string {
  const { ready, total } = readPod(pod.object);
  return `${ready}/${total || '?'}`;
}

function podRestarts(pod: Fields): string {
  const { restarts, lastRestart } = readPod(pod.object);
  return restarts > 0 && lastRestart !== null ? `${restarts} (${cellText(lastRestart, pod.now)} ago)` : `${restarts}`;
}

function readinessGates(pod: Fields): string {
  const gates = pod.each('spec.readinessGates', 'conditionType');
  return pod.or(gates.length > 0 ? `${gates.filter((type) => pod.holds(type)).length}/${gates.length}` : '');
}

function jobStatus(job: Fields): string {
  const ended = ['Complete', 'Failed'].find((type) => job.holds(type));
  if (ended || job.has('metadata.deletionTimestamp')) return ended ?? 'Terminating';
  return job.or(['Suspended', 'FailureTarget'].find((type) => job.holds(type)) ?? '', 'Running');
}

function completions(job: Fields): string {
  const parallelism = Number(job.text('spec.parallelism'));
  const wanted = job.count('spec.completions', parallelism > 1 ? `1 of ${parallelism}` : '1');
  return `${job.count('status.succeeded')}/${wanted}`;
}

function duration(fields: Fields, startPath: string, endPath: string): string {
  const [start, end] = [fields.time(startPath), fields.time(endPath)];
  if (typeof start !== 'number') return '';
  return typeof end === 'number' ? formatAge(end - start) : cellText(start, fields.now);
}

function scalingTargets(scaler: Fields): string {
  const share = (percent: string, amount = ''): string => (percent ? `${percent}%` : amount || '<unknown>');
  const measure = (metric: unknown, part: string): string => {
    const type = textAt(metric, 'type').replace(/^./, (first) => first.toLowerCase());
    const read = (field: string): string => textAt(metric, type, part, field);
    return share(read('averageUtilization'), read('averageValue') || read('value'));
  };
  const current = scaler.list('status.currentMetrics');
  const targets = scaler.list('spec.metrics').map((metric, position) => {
    const name = textAt(metric, 'resource', 'name');
    return `${name && `${name}: `}${measure(current[position], 'current')}/${measure(metric, 'target')}`;
  });
  const cpu = scaler.text('spec.targetCPUUtilizationPercentage');
  if (cpu) targets.push(`cpu: ${share(scaler.text('status.currentCPUUtilizationPercentage'))}/${cpu}%`);
  return scaler.or(targets.join(', '));
}

function deploymentTriggers(config: Fields): string {
  return config
    .list('spec.triggers')
    .map((trigger) =>
      textAt(trigger, 'type') === 'ConfigChange'
        ? 'config'
        : `image(${textAt(trigger, 'imageChangeParams', 'from', 'name')})`,
    )
    .join(',');
}

export const WORKLOAD_PRINTERS: Printers = {
  Pod: {
    columns: [
      column('READY', podReadiness),
      column('STATUS', (pod) => readPod(pod.object).word || UNKNOWN),
      column('RESTARTS', podRestarts),
      AGE,
      ...wide(
        column('IP', 'status.podIP', NONE),
        column('NODE', 'spec.nodeName', NONE),
        column('NOMINATED NODE', 'status.nominatedNodeName', NONE),
        column('READINESS GATES', readinessGates),
      ),
    ],
  },
  'Deployment.apps': {
    columns: [
      READY_REPLICAS,
      countColumn('UP-TO-DATE', 'status.updatedReplicas'),
      countColumn('AVAILABLE', 'status.availableReplicas'),
      AGE,
      ...wide(...containers(), SELECTOR),
    ],
  },
  'StatefulSet.apps': { columns: [READY_REPLICAS, AGE, ...wide(...containers())] },
  'ReplicaSet.apps': { columns: [...REPLICA_COUNTS, AGE, ...wide(...containers(), SELECTOR)] },
  ReplicationController: {
    columns: [...REPLICA_COUNTS, AGE, ...wide(...containers(), labelsColumn('SELECTOR', 'spec.selector'))],
  },
  'DaemonSet.apps': {
    columns: [
      countColumn('DESIRED', 'status.desiredNumberScheduled'),
      countColumn('CURRENT', 'status.currentNumberScheduled'),
      countColumn('READY', 'status.numberReady'),
      countColumn('UP-TO-DATE', 'status.updatedNumberScheduled'),
      countColumn('AVAILABLE', 'status.numberAvailable'),
      labelsColumn('NODE SELECTOR', 'spec.template.spec.nodeSelector'),
      AGE,
      ...wide(...containers(), SELECTOR),
    ],
  },
  'Job.batch': {
    columns: [
      column('STATUS', jobStatus),
      column('COMPLETIONS', completions),
      column('DURATION', (job) => duration(job, 'status.startTime', 'status.completionTime')),
      AGE,
      ...wide(...containers(), SELECTOR),
    ],
  },
  'CronJob.batch': {
    columns: [
      column('SCHEDULE', 'spec.schedule'),
      column('TIMEZONE', 'spec.timeZone', NONE),
      column('SUSPEND', (job) => job.text('spec.suspend', '<unset>').replace(/^t/, 'T').replace(/^f/, 'F')),
      column('ACTIVE', (job) => job.size('status.active')),
      column('LAST SCHEDULE', (job) => job.time('status.lastScheduleTime', NONE)),
      AGE,
      ...wide(
        ...containers('spec.jobTemplate.spec.template'),
        selectorColumn('SELECTOR', 'spec.jobTemplate.spec.selector'),
      ),
    ],
  },
  'PodDisruptionBudget.policy': {
    columns: [
      column('MIN AVAILABLE', 'spec.minAvailable', 'N/A'),
      column('MAX UNAVAILABLE', 'spec.maxUnavailable', 'N/A'),
      countColumn('ALLOWED DISRUPTIONS', 'status.disruptionsAllowed'),
      AGE,
    ],
  },
  'HorizontalPodAutoscaler.autoscaling': {
    columns: [
      column('REFERENCE', (hpa) => `${hpa.text('spec.scaleTargetRef.kind')}/${hpa.text('spec.scaleTargetRef.name')}`),
      column('TARGETS', scalingTargets),
      column('MINPODS', 'spec.minReplicas', '<unset>'),
      countColumn('MAXPODS', 'spec.maxReplicas'),
      countColumn('REPLICAS', 'status.currentReplicas'),
      AGE,
    ],
  },
  'DeploymentConfig.apps.openshift.io': {
    columns: [
      countColumn('REVISION', 'status.latestVersion'),
      countColumn('DESIRED', 'spec.replicas'),
      countColumn('CURRENT', 'status.updatedReplicas'),
      column('TRIGGERED BY', deploymentTriggers),
    ],
  },
  'BuildConfig.build.openshift.io': {
    columns: [
      column('TYPE', 'spec.strategy.type'),
      column('FROM', 'spec.source.type'),
      countColumn('LATEST', 'status.lastVersion'),
    ],
  },
  'Build.build.openshift.io': {
    columns: [
      column('TYPE', 'spec.strategy.type'),
      column('FROM', 'spec.source.type'),
      column('STATUS', 'status.phase'),
      column('STARTED', (build) => build.time('status.startTimestamp', '')),
      column('DURATION', (build) => duration(build, 'status.startTimestamp', 'status.completionTimestamp')),
    ],
  },
};
