import { labelsOf, listedIn } from '../labels.ts';
import { cellOf, cellsOf, type Cell } from '../lines.ts';
import type { Entry } from '../outline.ts';
import { apiVersionOf, resourceNamed } from '../resources.ts';
import { stated, Stated, statedNumber, statedPort, type Fields, type Tree } from '../tree.ts';
import { amountsIn, child, dateOf, nameOf, orNothing, rowsOf, valueIn } from './fields.ts';

const PROBE =
  /^(?:http-get https?:\/\/[^:\s]*:(?<http>[\w-]+)(?<path>\/\S*)?|tcp-socket [^:\s]*:(?<tcp>[\w-]+)|grpc <pod>:(?<grpc>\d+)|exec \[(?<command>.*)\]).*? delay=(?<delay>\d+)s timeout=(?<timeout>\d+)s period=(?<period>\d+)s #success=\d+ #failure=(?<failures>\d+)/d;
const TOLERATION =
  /^(?<key>[^\s=:]+(?!=Exists))?(?:=(?<value>[^\s:]*))?(?::(?<effect>\w+))?\s*(?:op=(?<operator>Exists))?(?: for \d+s)?$/d;
const KEY_REFERENCE =
  /^<set to the key '(?<key>[^']+)' (?:in (?<secret>secret)|of config map) '(?<name>[^']+)'>\s+Optional: (?<optional>\w+)/d;
const WHOLE_REFERENCE = /^(?<name>\S+)\s+(?:(?<secret>Secret)|ConfigMap)\b.*Optional: (?<optional>\w+)/d;

export function describedPod(roots: Entry[]): Fields {
  const placement = child(roots, 'node')?.value;
  const phase = child(roots, 'status')?.value;
  const statuses = (key: string): Tree => orNothing(containersIn(child(roots, key)).map(containerStatus));
  return {
    spec: {
      ...podSpecOf(roots),
      nodeName: stated(placement && cellOf(placement, 0, placement.text.split('/')[0]?.length)),
    },
    status: {
      phase: /^(?:Pending|Running|Succeeded|Failed|Unknown)$/.test(phase?.text ?? '') ? stated(phase) : undefined,
      reason: valueIn(roots, 'reason'),
      message: valueIn(roots, 'message'),
      podIP: valueIn(roots, 'ip'),
      initContainerStatuses: statuses('initContainers'),
      containerStatuses: statuses('containers'),
    },
  };
}

export function ownersIn(roots: Entry[]): Tree {
  const [kind = '', name] = child(roots, 'controlledBy')?.value.text.split('/') ?? [];
  const resource = resourceNamed(kind);
  return name ? [{ apiVersion: resource && apiVersionOf(resource), kind, name }] : undefined;
}

/** The same lines describe a pod and a workload's template. They leave out affinity. */
export function podSpecOf(entries: Entry[]): Fields {
  const containers = (key: string): Tree => orNothing(containersIn(child(entries, key)).map(containerSpec));
  const tolerations = rowsOf(child(entries, 'tolerations')).flatMap((row) => {
    const cells = cellsOf(TOLERATION, row);
    return cells ? [Object.fromEntries(Object.entries(cells).map(([key, cell]) => [key, stated(cell)]))] : [];
  });
  return {
    serviceAccountName: valueIn(entries, 'serviceAccount'),
    priorityClassName: valueIn(entries, 'priorityClassName'),
    runtimeClassName: valueIn(entries, 'runtimeClassName'),
    initContainers: containers('initContainers'),
    containers: containers('containers'),
    volumes: orNothing(child(entries, 'volumes')?.children.map(volumeOf) ?? []),
    nodeSelector: labelsOf(rowsOf(child(entries, 'node-Selectors'))),
    // An empty list shows that the description reached this far.
    tolerations: child(entries, 'tolerations') && tolerations,
  };
}

/** Each container's name followed by its fields, found without relying on indentation. */
function containersIn(section: Entry | undefined): Entry[][] {
  const below = (entry: Entry): Entry[] => entry.children.flatMap((field) => [field, ...below(field)]);
  const entries = section ? below(section) : [];
  const starts = entries.flatMap(({ value }, at) =>
    !value.text && /^(?:containerID|image)$/.test(entries[at + 1]?.key ?? '') && entries[at]?.key !== 'containerID'
      ? [at]
      : [],
  );
  return starts.map((start, position) => entries.slice(start, starts[position + 1]));
}

function containerSpec([head, ...fields]: Entry[]): Fields {
  const listOf = (...keys: string[]): Cell[] => keys.flatMap((key) => rowsOf(child(fields, key)).flatMap(listedIn));
  const hostPorts = listOf('hostPort', 'hostPorts');
  const ports = listOf('port', 'ports').map((cell, at) => ({
    name: stated(cellsOf(/\((?<name>[\w-]+)\)/d, cell)?.name),
    containerPort: statedNumber(cell),
    hostPort: /^[1-9]/.test(hostPorts[at]?.text ?? '') ? statedNumber(hostPorts[at]) : undefined,
  }));
  const mounts = rowsOf(child(fields, 'mounts')).flatMap((row) => {
    const cells = cellsOf(/^(?<path>\S+) from (?<name>\S+)/d, row);
    return cells ? [{ mountPath: stated(cells.path), name: stated(cells.name) }] : [];
  });
  const sources = rowsOf(child(fields, 'environmentVariablesFrom')).flatMap((row) => {
    const cells = cellsOf(WHOLE_REFERENCE, row);
    return cells ? [{ [cells.secret ? 'secretRef' : 'configMapRef']: referenceOf(cells) }] : [];
  });
  return {
    name: head && nameOf(head),
    image: valueIn(fields, 'image'),
    command: orNothing(rowsOf(child(fields, 'command')).map(stated)),
    args: orNothing(rowsOf(child(fields, 'args')).map(stated)),
    ports: orNothing(ports),
    resources: { limits: amountsIn(child(fields, 'limits')), requests: amountsIn(child(fields, 'requests')) },
    livenessProbe: probeOf(child(fields, 'liveness')),
    readinessProbe: probeOf(child(fields, 'readiness')),
    startupProbe: probeOf(child(fields, 'startup')),
    envFrom: orNothing(sources),
    env: orNothing(child(fields, 'environment')?.children.map(variableOf) ?? []),
    volumeMounts: orNothing(mounts),
  };
}

function referenceOf({ name, key, optional }: Record<string, Cell | undefined>): Fields {
  return { name: stated(name), key: stated(key), optional: optional?.text === 'true' || undefined };
}

function variableOf(entry: Entry): Fields {
  const cells = cellsOf(KEY_REFERENCE, entry.value);
  return cells
    ? { name: nameOf(entry), valueFrom: { [cells.secret ? 'secretKeyRef' : 'configMapKeyRef']: referenceOf(cells) } }
    : { name: nameOf(entry), value: stated(entry.value) };
}

function probeOf(entry: Entry | undefined): Tree {
  const cells = entry && cellsOf(PROBE, entry.value);
  if (!cells) return undefined;
  return {
    httpGet: { path: stated(cells.path), port: statedPort(cells.http) },
    tcpSocket: { port: statedPort(cells.tcp) },
    grpc: { port: statedPort(cells.grpc) },
    exec: { command: cells.command && [stated(cells.command)] },
    initialDelaySeconds: statedNumber(cells.delay),
    timeoutSeconds: statedNumber(cells.timeout),
    periodSeconds: statedNumber(cells.period),
    failureThreshold: statedNumber(cells.failures),
  };
}

function volumeOf(entry: Entry): Fields {
  const fields = entry.children;
  const type = child(fields, 'type')?.value.text.split(' ')[0];
  const optional = child(fields, 'optional')?.value.text === 'true' || undefined;
  return {
    name: nameOf(entry),
    persistentVolumeClaim: { claimName: valueIn(fields, 'claimName') },
    secret: type === 'Secret' ? { secretName: valueIn(fields, 'secretName'), optional } : undefined,
    configMap: type === 'ConfigMap' ? { name: valueIn(fields, 'name'), optional } : undefined,
    hostPath: type === 'HostPath' ? { path: valueIn(fields, 'path') } : undefined,
  };
}

function containerStatus(children: Entry[]): Fields {
  const stateIn = (key: string): Tree => {
    const state = child(children, key);
    if (!state || !/^(?:Running|Waiting|Terminated)$/.test(state.value.text)) return undefined;
    const following = children.slice(children.indexOf(state) + 1);
    const end = following.findIndex((entry) => /^(?:lastState|ready)$/.test(entry.key));
    const details = end === -1 ? following : following.slice(0, end);
    return {
      [state.value.text.toLowerCase()]: {
        reason: valueIn(details, 'reason'),
        message: valueIn(details, 'message'),
        exitCode: statedNumber(child(details, 'exitCode')?.value),
        startedAt: dateOf(child(details, 'started')?.value),
        finishedAt: dateOf(child(details, 'finished')?.value),
      },
    };
  };
  const ready = child(children, 'ready')?.value;
  return {
    name: children[0]?.line.text.split(':')[0],
    image: valueIn(children, 'image'),
    ready: ready && new Stated(ready.text === 'True', ready),
    restartCount: statedNumber(child(children, 'restartCount')?.value),
    state: stateIn('state'),
    lastState: stateIn('lastState'),
  };
}
