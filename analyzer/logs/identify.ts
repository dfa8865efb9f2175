import { KINDS, type ObjectRef } from '../manifests/refs.ts';
import { API_AUDIT, INSTALLER, JOURNAL, originOfLog, type LogOrigin } from '../snapshot/log-origin.ts';
import type { SnapshotFile, SnapshotReader } from '../snapshot/reader.ts';
import { listAt, textAt } from '../text/json.ts';
import { hostOf, readHosts } from './hosts.ts';
import { isInstallerLine } from './install-log.ts';
import { readLine, type LogLine } from './line.ts';

/** A text that is no manifest. */
export interface TextFile extends Pick<SnapshotFile, 'source' | 'role' | 'size' | 'lastTime'> {
  /** All of its path, which may say more than `source`. */
  path: string;
  firstLines(): string[];
}

const LOG_NAME =
  /(?:\.logs?(?:[.-][^/]*)?|[_-]logs?(?:\.txt)?|(?:^|\/)(?:dmesg|journal(?:\.gz|\.txt)?|logs?\.txt|messages|audit(?:\.gz)?))$/i;
/** A sosreport has tens of thousands of these, and some are called log. */
const SYSTEM_FILE = /(?:^|\/)(?:proc|sys|etc|usr)\//;
const POD_PREFIX = /^\[pod\/([^/\]]+)\/[^\]]+\] /;
/** Logs that are named by a container's id, or by the number of its run. */
const ONE_OF_SEVERAL_RUNS = /[0-9a-f]{12}(?:\.log|\.tailed)?$|\/\d+\.log$/;

/** Every text that reads as a log is one. Its path, its first lines and the files around it only refine whose it is. */
export function identifyLogs(files: TextFile[], reader: SnapshotReader): Map<TextFile, LogOrigin> {
  const [hosts, writers] = [readHosts(reader), new Writers(reader)];
  const origins = new Map<TextFile, LogOrigin>();
  for (const file of files) {
    const host = hostOf(file.source, hosts);
    if (host && SYSTEM_FILE.test(`/${file.source.slice(host.folder.length)}`)) continue;
    const origin = originOfLog(file.path) ?? (file.role === 'log' ? originByContent(file, writers) : null);
    if (!origin) continue;
    // In a log bundle, the path names a host only by its address.
    const node = host?.name && (!origin.node || host.folder.endsWith(`/${origin.node}/`)) ? { node: host.name } : {};
    origins.set(file, { ...origin, ...node, ...inspected(file.source, reader) });
  }
  markEarlierRuns(origins);
  return origins;
}

function originByContent(file: TextFile, writers: Writers): LogOrigin | null {
  const lines = file.size > 0 ? file.firstLines().filter((text) => text !== '' && !text.startsWith('-- ')) : [];
  const read = lines.map((text) => readLine(text, null));
  if (!LOG_NAME.test(file.path) && !readsAsLog(read)) return null;

  const live = !/previous[^/]*$|\.log[.-]\d[^/]*$/i.test(file.path);
  if (lines.some(isInstallerLine)) return { program: INSTALLER, live };
  if (lines[0]?.includes('"audit.k8s.io/')) return { program: API_AUDIT, live };
  const isJournal = read.some(({ host }) => host !== null);
  const pod = isJournal ? undefined : writers.podOf(file.source, POD_PREFIX.exec(lines[0] ?? '')?.[1]);
  if (pod) return { ...pod, live };
  const node = writers.nodeOf(file.source);
  return { program: isJournal ? JOURNAL : /dmesg[^/]*$/.test(file.path) ? 'kernel' : '', ...(node && { node }), live };
}

/** A gather's `timestamp` file has times and nothing else, and a command that failed prints an error or two. */
function readsAsLog(lines: LogLine[]): boolean {
  const worded = lines.filter(({ message }) => message !== '');
  const dated = worded.filter(({ time }) => time !== null).length;
  const headed = worded.filter(
    ({ time, level, isHeaded, structure }) => time !== null || level !== null || (isHeaded && !structure),
  ).length;
  return headed >= lines.length / 4 && (dated > 0 || headed > 2);
}

/** Finds the pod or node that a collector has named a file after. */
class Writers {
  private readonly reader: SnapshotReader;
  private pods: Map<string, ObjectRef[]> | undefined;
  private nodes: Set<string> | undefined;

  constructor(reader: SnapshotReader) {
    this.reader = reader;
  }

  podOf(source: string, stated: string | undefined): Omit<LogOrigin, 'live'> | undefined {
    const pods = (this.pods ??= Map.groupBy(this.reader.refs(KINDS.pod), ({ name }) => name));
    const names = namesIn(source);
    const name = stated ?? names.find((name) => pods.has(name)) ?? this.podBeside(source);
    const namesakes = pods.get(name ?? '') ?? [];
    const ref = namesakes.length > 1 ? namesakes.find(({ namespace }) => names.includes(namespace)) : namesakes[0];
    if (!ref) return stated ? { program: '', pod: stated } : undefined;

    const spec = this.reader.object(ref)?.body.spec;
    const containers = ['containers', 'initContainers'].flatMap((list) =>
      listAt(spec, list).map((each) => textAt(each, 'name')),
    );
    const after = source.includes(ref.name)
      ? namesIn(source.slice(source.lastIndexOf(ref.name) + ref.name.length))
      : [];
    const program = containers.length === 1 ? containers[0] : after.find((name) => containers.includes(name));
    return { program: program ?? '', namespace: ref.namespace, pod: ref.name };
  }

  nodeOf(source: string): string | undefined {
    const nodes = (this.nodes ??= new Set(this.reader.refs(KINDS.node).map(({ name }) => name)));
    return namesIn(source).find((name) => nodes.has(name));
  }

  /** As `operator.log` stands beside `operator.yaml`, which holds that one pod. */
  private podBeside(source: string): string | undefined {
    const text = this.reader.readText(source.replace(/(?:[._-]previous)?\.log$/, '') + '.yaml') ?? '';
    return /^kind: Pod\r?$/m.test(text) ? /^metadata:[^]*?^ {2}name: (\S+)/m.exec(text)?.[1] : undefined;
  }
}

/** Every stretch of a path's last parts that could be a name, the longest first. */
function namesIn(source: string): string[] {
  const names = source
    .split('/')
    .slice(-3)
    .flatMap((part) => part.split('_'))
    .flatMap((word) => {
      const pieces = word.split(/([.-])/);
      const starts = pieces.flatMap((_, at) => (at % 2 === 0 ? [at] : []));
      return starts.flatMap((from) =>
        starts.filter((to) => to >= from).map((to) => pieces.slice(from, to + 1).join('')),
      );
    });
  return names.sort((a, b) => b.length - a.length);
}

/** What `crictl inspect` or `podman inspect`, saved beside a log, says of its container. */
function inspected(source: string, reader: SnapshotReader): Partial<LogOrigin> {
  if (!ONE_OF_SEVERAL_RUNS.test(source)) return {};
  const ofSos = source
    .replace(/sos_strings\/(.*)\.tailed$/, 'sos_commands/$1')
    .replace(/(?:logs\/)?(crictl|podman)_logs_(?:-t_)?/, '$1_inspect_');
  const text = reader.readText(source.endsWith('.log') ? source.replace(/\.log$/, '.inspect') : ofSos) ?? '';
  // Warnings may stand above the JSON. A name with an underscore is one that podman made up.
  const label = (key: string): string | undefined =>
    new RegExp(`"io\\.kubernetes\\.${key}": "([^"]+)"`).exec(text)?.[1];
  const program = label('container.name') ?? /^ {4,10}"Name": "([^"_]+)"/m.exec(text)?.[1];
  const [namespace, pod] = [label('pod.namespace'), label('pod.name')];
  // Static pods are named after their host, which does not tell apart hosts that have no name.
  const hasSucceeded =
    /"(?:state|Status)": "(?:CONTAINER_EXITED|exited)"/.test(text) && /"[eE]xitCode": 0\b/.test(text);
  return {
    ...(program && { program }),
    ...(pod && !pod.includes('localhost') && { namespace, pod }),
    ...(hasSucceeded && { isPast: true }),
  };
}

function markEarlierRuns(origins: Map<TextFile, LogOrigin>): void {
  const runs = [...origins].filter(([{ source }, { program }]) => program && ONE_OF_SEVERAL_RUNS.test(source));
  for (const ofWriter of Map.groupBy(runs, ([, { node, pod, program }]) => [node, pod, program].join()).values()) {
    const end = Math.max(...ofWriter.map(([{ lastTime }]) => lastTime ?? -Infinity));
    for (const [{ lastTime }, origin] of ofWriter) if ((lastTime ?? Infinity) < end) origin.live = false;
  }
}
