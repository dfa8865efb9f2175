import { roomOf } from '../../health/etcd-members.ts';
import { lineOf, readCollectedJson, type CollectedJson } from '../../objects/collected-json.ts';
import { quote } from '../../text/excerpt.ts';
import { listAt, numberAt, textAt, valueAt } from '../../text/json.ts';
import { formatBytes } from '../../text/words.ts';
import type { Context } from '../context.ts';
import { ANSWERED_WITH_ALARM, nodeAt } from '../gate/etcd-health.ts';
import { lineEvidence, type Sign } from '../sign.ts';

const NO_SPACE_ALARM = 1;
const SLOW_ANSWER_MS = 500;

function etcdInfo({ reader }: Context, name: string): CollectedJson | null {
  return readCollectedJson(reader, new RegExp(`(?:^|/)etcd_info/${name}\\.json$`));
}

function signIn(file: CollectedJson, near: string, text: string, values: Record<string, string>): Sign {
  return { values, evidence: [lineEvidence(file.source, lineOf(file, near), quote(text))], since: null };
}

/** Healthy 4.8 clusters also list local sockets, which never answer. */
function endpointsOf(file: CollectedJson): unknown[] {
  return listAt(file.value).filter((entry) => textAt(entry, 'endpoint').startsWith('https:'));
}

export function etcdMemberUnhealthy(context: Context): Sign[] {
  const file = etcdInfo(context, 'endpoint_health');
  if (!file) return [];
  const members = endpointsOf(file);
  const unhealthy = members.filter(
    (entry) => valueAt(entry, 'health') === false && !ANSWERED_WITH_ALARM.test(textAt(entry, 'error')),
  );
  return unhealthy.map((entry) => {
    const endpoint = textAt(entry, 'endpoint');
    const node = nodeAt(endpoint, context.cluster);
    const counts = { available: String(members.length - unhealthy.length), members: String(members.length) };
    return signIn(file, endpoint, JSON.stringify(entry), { ...counts, ...(node && { node }) });
  });
}

export function etcdSlow(context: Context): Sign[] {
  const file = etcdInfo(context, 'endpoint_health');
  if (!file) return [];
  const milliseconds = (took: string): number => {
    const [, amount, unit] = /^([\d.]+)(ms|s)$/.exec(took) ?? [];
    return Number(amount) * (unit === 's' ? 1000 : 1);
  };
  return endpointsOf(file)
    .filter((entry) => valueAt(entry, 'health') === true && milliseconds(textAt(entry, 'took')) > SLOW_ANSWER_MS)
    .map((entry) => {
      const endpoint = textAt(entry, 'endpoint');
      const node = nodeAt(endpoint, context.cluster);
      return { ...signIn(file, endpoint, JSON.stringify(entry), node ? { node } : {}), severity: 'warning' };
    });
}

export function etcdOutOfSpace(context: Context): Sign[] {
  const file = etcdInfo(context, 'alarm_list');
  const isRaised = listAt(file?.value, 'alarms').some((alarm) => numberAt(alarm, 'alarm') === NO_SPACE_ALARM);
  return file && isRaised ? [signIn(file, '"alarms"', `alarm ${NO_SPACE_ALARM} (NOSPACE) is raised`, {})] : [];
}

export function etcdNearlyFull(context: Context): Sign[] {
  const file = etcdInfo(context, 'endpoint_status');
  if (!file) return [];
  return listAt(file.value).flatMap((entry) => {
    const bytes = (field: string): number => numberAt(entry, 'Status', field) ?? 0;
    const [size, used, endpoint] = [bytes('dbSize'), bytes('dbSizeInUse'), textAt(entry, 'Endpoint')];
    if (!roomOf({ size, quota: bytes('dbSizeQuota') }).isNearlyFull) return [];
    const text = `${endpoint}: dbSize ${size}, dbSizeInUse ${used}`;
    return [signIn(file, endpoint, text, { size: formatBytes(size), used: formatBytes(used) })];
  });
}
