import { refKey, type Kind, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import { readCollectedJson } from '../objects/collected-json.ts';
import { HEALTH_ORDER, readConditions, type Health } from '../objects/conditions.ts';
import { maskSecrets } from '../redaction/mask.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { listAt, objectAt, textAt, textMapAt } from '../text/json.ts';
import { latest, parseTime } from '../text/time.ts';
import { compareText } from '../text/words.ts';
import { goDuration } from './etcd-delays.ts';

const CONNECTIVITY_CHECK: Kind = {
  group: 'controlplane.operator.openshift.io',
  kind: 'PodNetworkConnectivityCheck',
};

interface Probe {
  time: number | null;
  reason: string;
  message: string;
}

export interface ConnectivityCheck {
  name: string;
  /** Null for the failures that an Insights archive sums up. */
  ref: ObjectRef | null;
  source: string;
  /** The node that probes, or failing that its pod. */
  from: string;
  target: string;
  endpoint: string;
  state: 'Unreachable' | 'Recovered' | 'Reachable' | 'Has failed' | 'Not checked';
  health: Health;
  lastProbe: number | null;
  /** The median of the last successes, in milliseconds. */
  latency: number | null;
  /** The latest first. An outage without an end was still going on. */
  outages: { start: number | null; end: number | null; message: string }[];
  failures: Probe[];
}

/** Those that fail first. */
export function readConnectivity(reader: SnapshotReader): ConnectivityCheck[] {
  const checks = reader.objects(CONNECTIVITY_CHECK).map(checkOf);
  return (checks.length > 0 ? checks : summarisedFailures(reader)).sort(
    (a, b) =>
      HEALTH_ORDER[a.health] - HEALTH_ORDER[b.health] || compareText(a.target, b.target) || compareText(a.from, b.from),
  );
}

function checkOf({ ref, source, body }: KubeObject): ConnectivityCheck {
  const probes = (field: string): unknown[] => listAt(body, 'status', field);
  const failures = latestFirst(probes('failures').map(probeOf));
  const outages = probes('outages')
    .map((outage) => ({
      start: parseTime(textAt(outage, 'start')),
      end: parseTime(textAt(outage, 'end')),
      message: maskSecrets(textAt(outage, 'startLogs', 0, 'message') || textAt(outage, 'message')),
    }))
    .sort((a, b) => (b.start ?? 0) - (a.start ?? 0));
  const latencies = probes('successes')
    .flatMap((probe) => textAt(probe, 'latency') || [])
    .map(goDuration)
    .sort((a, b) => a - b);
  const reachable = readConditions(body).find(({ type }) => type === 'Reachable')?.status;
  const hasFailed = outages.length + failures.length > 0;
  const [state, health] =
    reachable === 'False'
      ? (['Unreachable', 'bad'] as const)
      : reachable !== 'True'
        ? (['Not checked', 'unknown'] as const)
        : hasFailed
          ? (['Recovered', 'busy'] as const)
          : (['Reachable', 'ok'] as const);
  const [, named, target = ref.name] = /^(?:network-check-source-)?(.+?)-to-(.+)$/.exec(ref.name) ?? [];
  const owner = listAt(body, 'metadata', 'ownerReferences').find((other) => textAt(other, 'kind') === 'Node');
  return {
    name: refKey(ref),
    ref,
    source,
    from: textAt(owner, 'name') || named || textAt(body, 'spec', 'sourcePod'),
    target,
    endpoint: textAt(body, 'spec', 'targetEndpoint'),
    state,
    health,
    lastProbe: latest([...probes('successes'), ...probes('failures')].map((probe) => parseTime(textAt(probe, 'time')))),
    latency: latencies[latencies.length >> 1] ?? null,
    outages,
    failures,
  };
}

function probeOf(entry: unknown): Probe {
  return {
    time: parseTime(textAt(entry, 'time')),
    reason: textAt(entry, 'reason'),
    message: maskSecrets(textAt(entry, 'message')),
  };
}

function latestFirst(probes: Probe[]): Probe[] {
  return probes.sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
}

/** Insights keeps when each kind of failure was last seen, and nothing of whether it has ended. */
function summarisedFailures(reader: SnapshotReader): ConnectivityCheck[] {
  const file = readCollectedJson(reader, /(?:^|\/)config\/podnetworkconnectivitychecks\.json$/);
  const failures = Object.keys(objectAt(file?.value)).flatMap((reason) =>
    Object.entries(textMapAt(file?.value, reason)).map(([message, time]) => probeOf({ reason, message, time })),
  );
  return [...Map.groupBy(latestFirst(failures), ({ message }) => message.split(': ')[0] ?? '')].map(
    ([target, own]) => ({
      name: target,
      ref: null,
      source: file?.source ?? '',
      from: '',
      target,
      endpoint: /connection to (\S+): /.exec(own[0]?.message ?? '')?.[1] ?? '',
      state: 'Has failed',
      health: 'unknown',
      lastProbe: own[0]?.time ?? null,
      latency: null,
      outages: [],
      failures: own,
    }),
  );
}
