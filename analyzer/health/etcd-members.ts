import { readCollectedJson, type CollectedJson } from '../objects/collected-json.ts';
import { maskSecrets } from '../redaction/mask.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { flagAt, listAt, numberAt, objectAt, textAt, textsAt } from '../text/json.ts';
import { compareText } from '../text/words.ts';

export interface EtcdMember {
  /** The node's name, or the endpoint if the member list is missing. */
  name: string;
  /** In hexadecimal, as etcd's logs and tables give it. */
  id: string;
  endpoint: string;
  /** Null if the member did not report its status. */
  role: 'Leader' | 'Follower' | 'Learner' | 'No leader' | null;
  isHealthy: boolean | null;
  /** How long the health check took, or why it failed. */
  answer: string;
  version: string;
  size: number | null;
  sizeInUse: number | null;
  quota: number | null;
  term: number | null;
  problems: string[];
}

interface ObjectCount {
  name: string;
  count: number;
  /** Such as `3.1G`. Empty where the collector did not measure it. */
  size: string;
}

export interface EtcdState {
  members: EtcdMember[];
  /** False if members name different leaders. */
  agreesOnLeader: boolean;
  /** The most numerous kinds in the database. */
  objectCounts: ObjectCount[];
  sources: string[];
}

const ALARMS = ['', 'NOSPACE', 'CORRUPT'];
const KINDS_COUNTED = 8;
const DEFAULT_QUOTA = 8 * 2 ** 30;
const NEARLY_FULL = 0.8;

/** Older releases of etcd do not report their quota. */
export function roomOf({ size, quota }: Pick<EtcdMember, 'size' | 'quota'>): { quota: number; isNearlyFull: boolean } {
  const room = quota || DEFAULT_QUOTA;
  return { quota: room, isNearlyFull: (size ?? 0) >= room * NEARLY_FULL };
}

export function readEtcdState(reader: SnapshotReader): EtcdState {
  const names = ['member_list', 'endpoint_status', 'endpoint_health', 'alarm_list', 'object_count'];
  const files = names.map((name) => readCollectedJson(reader, new RegExp(`(?:^|/)(?:etcd_info/)?${name}\\.json$`)));
  const [list, status, health, alarms, counts] = files.map(withExactIds);
  // Healthy 4.8 clusters also list local sockets, which never answer.
  const isRemote = (endpoint: string): boolean => /^https?:/.test(endpoint);
  const statuses = listAt(status).filter((entry) => isRemote(textAt(entry, 'Endpoint')));
  const checks = listAt(health).filter((entry) => isRemote(textAt(entry, 'endpoint')));

  const listed = listAt(list, 'members').map((member) => ({
    name: textAt(member, 'name'),
    id: textAt(member, 'ID'),
    endpoints: textsAt(member, 'clientURLs').filter(isRemote),
    peer: textAt(member, 'peerURLs', 0),
    isLearner: flagAt(member, 'isLearner') === true,
  }));
  const answered = [
    ...statuses.map((entry) => textAt(entry, 'Endpoint')),
    ...checks.map((entry) => textAt(entry, 'endpoint')),
  ];
  const unlisted = [...new Set(answered)]
    .filter((endpoint) => !listed.some(({ endpoints }) => endpoints.includes(endpoint)))
    .map((endpoint) => ({ name: endpoint, id: '', endpoints: [endpoint], peer: '', isLearner: false }));

  const members = [...listed, ...unlisted].map(({ name, id: listedId, endpoints, peer, isLearner }): EtcdMember => {
    const own = objectAt(
      statuses.find((entry) => endpoints.includes(textAt(entry, 'Endpoint'))),
      'Status',
    );
    const check = checks.find((entry) => endpoints.includes(textAt(entry, 'endpoint')));
    const [id, leader] = [listedId || textAt(own, 'header', 'member_id'), textAt(own, 'leader')];
    const hasStatus = textAt(own, 'header', 'member_id') !== '';
    const following = leader === '' || leader === '0' ? 'No leader' : leader === id ? 'Leader' : 'Follower';
    const raised = listAt(alarms, 'alarms').filter((alarm) => textAt(alarm, 'memberID') === id);
    return {
      name: name || peer,
      id: /^\d+$/.test(id) ? BigInt(id).toString(16) : id,
      endpoint: endpoints[0] ?? '',
      role: isLearner || flagAt(own, 'isLearner') ? 'Learner' : hasStatus ? following : null,
      isHealthy: flagAt(check, 'health'),
      answer: maskSecrets(textAt(check, 'error') || textAt(check, 'took').replace(/(\.\d)\d+/, '$1')),
      version: textAt(own, 'version'),
      size: numberAt(own, 'dbSize'),
      sizeInUse: numberAt(own, 'dbSizeInUse'),
      quota: numberAt(own, 'dbSizeQuota'),
      term: numberAt(own, 'raftTerm'),
      problems: [
        // etcd lists a member without a name until it has first run.
        ...(name ? [] : ['It was added, but has never started.']),
        ...raised.map((alarm) => `Alarm ${ALARMS[numberAt(alarm, 'alarm') ?? 0] || textAt(alarm, 'alarm')}`),
        ...textsAt(own, 'errors').map(maskSecrets),
      ],
    };
  });
  const leaders = new Set(statuses.map((entry) => textAt(entry, 'Status', 'leader')).filter(Boolean));
  return {
    members: members.sort((a, b) => compareText(a.name, b.name)),
    agreesOnLeader: leaders.size <= 1,
    objectCounts: objectCountsIn(counts)
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count)
      .slice(0, KINDS_COUNTED),
    sources: files.flatMap((file) => file?.source ?? []),
  };
}

/** Older collectors map each name to its count. Newer ones list keys such as `/kubernetes.io/secrets`, with sizes. */
function objectCountsIn(file: unknown): ObjectCount[] {
  const listed = listAt(file, 'etcd_resources').map((entry) => ({
    name: textAt(entry, 'object_name').replace(/^\/(?:kubernetes\.io\/)?/, ''),
    count: Number(textAt(entry, 'object_count')),
    size: textAt(entry, 'object_size'),
  }));
  const mapped = Object.entries(objectAt(file)).map(([name, count]) => ({
    name,
    count: Number(textAt(count)),
    size: '',
  }));
  return listed.length > 0 ? listed : mapped;
}

/** IDs are 64-bit numbers, which JSON.parse would round. */
function withExactIds(file: CollectedJson | null): unknown {
  return (
    file && JSON.parse(file.text.replace(/(?<!\\)("(?:ID|member_id|memberID|leader)":\s*)(\d+)(?=\s*[,}])/g, '$1"$2"'))
  );
}
