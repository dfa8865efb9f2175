import { COLLECTOR, JOURNAL, type LogOrigin } from '../snapshot/log-origin.ts';
import { compareText, unique } from '../text/words.ts';

export type Run = 'rotated' | 'previous' | 'current';

/** One file of a log. */
export interface LogPart {
  source: string;
  run: Run;
  lines: number;
  size: number;
  firstTime: number | null;
  lastTime: number | null;
}

/** All that one container or unit wrote. Any of its files names it. */
export interface Log {
  /** The source of its newest file. */
  id: string;
  kind: 'container' | 'journal' | 'other';
  /** The container, unit or file. */
  name: string;
  namespace: string;
  pod: string;
  /** The node that wrote it, if that is known and is only one. */
  node: string;
  /** The folder of a log that has no pod or node. */
  folder: string;
  /** Oldest first, empty ones too. */
  parts: LogPart[];
  lines: number;
  size: number;
  firstTime: number | null;
  lastTime: number | null;
}

export const EMPTY_LOG = 'The log is empty. The collector also writes an empty log when it cannot reach a node.';

const LOG_KINDS: Log['kind'][] = ['journal', 'container', 'other'];
export const RUNS: Run[] = ['rotated', 'previous', 'current'];
const INSTANCE = [
  /(?<=\/logs\/)(?:(?:current|previous)(?:\.insecure)?\.log|rotated\/[^/]+)$/,
  /(?<=\/containers\/[^/]+\/logs)[^/]*\/[^/]+$/,
  /(?<=var\/log\/pods\/[^/]+\/[^/]+\/)[^/]+$/,
  /(?:(?<=\/)(?:current|previous)|_current|[._-]previous)?\.log(?:\.gz)?$/,
  /(?<=\/journal)(?:-previous)?(?:\.gz)?$/,
];
const STATIC_POD_LOG = /(?:^|\/)static-pods\/[^/]+\/[^/]+-(termination|startup)[^/]*$/;
const JOURNAL_PATH = /host_service_logs\/|nodes\/[^/]+\/[^/]+_logs_|\/node\/logs\/|journal|unit-status\//;

/** The files of one log have the same key. */
export function keyOfLog(source: string): string {
  const instance = INSTANCE.find((pattern) => pattern.test(source));
  return instance ? `${source.replace(instance, '')}\0` : source;
}

export function runOf(source: string): Run {
  if (/\/rotated\/[^/]+$|\.log\.\d{8}-\d{6}(?:\.gz)?$/.test(source)) return 'rotated';
  return /previous(?:\.insecure)?(?:\.log)?(?:\.gz)?$|\/logs-previous\//.test(source) ? 'previous' : 'current';
}

/** `path` and `origin` are those of any of its files. */
export function describeLog(path: string, origin: LogOrigin | null, files: LogPart[]): Log {
  const parts = inOrder(files);
  const id = (parts.findLast(({ source }) => !source.endsWith('.insecure.log')) ?? parts.at(-1))?.source ?? '';
  const fileName = id.slice(id.lastIndexOf('/') + 1);
  const isJournal = origin?.program === JOURNAL || origin?.program === 'kernel' || JOURNAL_PATH.test(path);
  const program = origin?.program === JOURNAL || origin?.program === COLLECTOR ? '' : (origin?.program ?? '');
  const occasion = STATIC_POD_LOG.exec(path)?.[1] ?? (origin?.isPast && isJournal ? '(earlier boot)' : '');
  const node = origin?.node ?? '';
  const { lines, size, firstTime, lastTime } = totalOf(parts);
  return {
    id,
    kind: origin?.pod ? 'container' : isJournal ? 'journal' : 'other',
    name: program ? `${program} ${occasion}`.trim() : fileName,
    namespace: origin?.namespace ?? '',
    pod: origin?.pod ?? '',
    node,
    folder: origin?.pod || node ? '' : id.slice(0, Math.max(0, id.lastIndexOf('/'))),
    parts,
    lines,
    size,
    firstTime,
    lastTime,
  };
}

export function totalOf(parts: LogPart[]): Pick<Log, 'lines' | 'size' | 'firstTime' | 'lastTime'> {
  return {
    lines: parts.reduce((sum, { lines }) => sum + lines, 0),
    size: parts.reduce((sum, { size }) => sum + size, 0),
    firstTime: parts.find(({ firstTime }) => firstTime !== null)?.firstTime ?? null,
    lastTime: parts.findLast(({ lastTime }) => lastTime !== null)?.lastTime ?? null,
  };
}

/** Made on first need, because that takes 20 ms. */
let collator: Intl.Collator | undefined;

/** The running container's rotated files are newer than the previous container's log, so times decide where they can. */
function inOrder(parts: LogPart[]): LogPart[] {
  if (parts.length < 2) return parts;
  const byNumber = (a: string, b: string): number =>
    (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);
  const byName = parts.toSorted((a, b) => RUNS.indexOf(a.run) - RUNS.indexOf(b.run) || byNumber(a.source, b.source));
  const isDatedPast = ({ run, firstTime }: LogPart): boolean => run !== 'current' && firstTime !== null;
  const dated = byName.filter(isDatedPast).sort((a, b) => (a.firstTime ?? 0) - (b.firstTime ?? 0));
  return byName.map((part) => (isDatedPast(part) ? (dated.shift() ?? part) : part));
}

/** The journal of a unit that never ran still holds journalctl's notice of that. A kernel's own lines have no date. */
export function isEmpty({ id, kind, lines, lastTime }: Log): boolean {
  return lines === 0 || (kind === 'journal' && lastTime === null && JOURNAL_PATH.test(id));
}

/** The pod, node or folder that tells it from other logs of its name. */
export function ownerOf({ pod, node, folder }: Log): string {
  return pod || node || folder;
}

export function labelOf(log: Log): string {
  const owner = log.pod || log.node || log.folder.slice(log.folder.lastIndexOf('/') + 1);
  return owner ? `${owner}/${log.name}` : log.name;
}

export function compareLogs(a: Log, b: Log): number {
  return (
    LOG_KINDS.indexOf(a.kind) - LOG_KINDS.indexOf(b.kind) ||
    compareText(a.namespace, b.namespace) ||
    compareText(ownerOf(a), ownerOf(b)) ||
    compareText(a.name, b.name)
  );
}

/** Journals and some operators use a node's short host name. */
export function isSameHost(a: string, b: string): boolean {
  return a === b || a.startsWith(`${b}.`) || b.startsWith(`${a}.`);
}

/** The journals that may hold a node's lines: its own, then those that the nodes of its role share. Kubelet first. */
export function journalsOf(logs: Log[], node: string, isMaster: boolean | null): Log[] {
  const journals = logs.filter((log) => log.kind === 'journal' && !isEmpty(log));
  const otherRole = isMaster === null ? null : isMaster ? /(?:^|\/)workers$/ : /(?:^|\/)masters$/;
  const own = journals.filter((log) => log.node !== '' && isSameHost(log.node, node));
  const shared = journals.filter((log) => log.node === '' && !otherRole?.test(log.folder));
  const all = [...own, ...shared];
  return unique([...all.filter(({ name }) => name === 'kubelet'), ...all]);
}

/** The container that someone who names only the pod most likely means. */
export function mainLogOf(ofPod: Log[], preferred: string[] = []): Log | undefined {
  const named = preferred.flatMap((name) => ofPod.find((log) => log.name === name) ?? []);
  return named[0] ?? ofPod.toSorted((a, b) => b.size - a.size)[0];
}
