import { RUNS, totalOf, type Log, type LogPart } from './catalogue.ts';

/**
 * The fields of all logs in one list, which crosses threads in a fraction of the time and memory that their objects take.
 * A text is null where it repeats that of the log before, or a file's name its log's.
 */
export type PackedLogs = (string | number | null)[];

export function packLogs(logs: Log[]): PackedLogs {
  const packed: PackedLogs = [];
  logs.forEach((log, position) => {
    const own = (field: 'kind' | 'name' | 'namespace' | 'pod' | 'node' | 'folder'): string | null =>
      log[field] === logs[position - 1]?.[field] ? null : log[field];
    packed.push(log.id, own('kind'), own('name'), own('namespace'), own('pod'), own('node'), own('folder'));
    packed.push(log.parts.length);
    for (const { source, run, lines, size, firstTime, lastTime } of log.parts)
      packed.push(source === log.id ? null : source, RUNS.indexOf(run), lines, size, firstTime, lastTime);
  });
  return packed;
}

export function unpackLogs(packed: PackedLogs): Log[] {
  const logs: Log[] = [];
  let at = 0;
  const text = (usual = ''): string => (packed[at++] as string | null) ?? usual;
  const count = (): number => packed[at++] as number;
  const time = (): number | null => packed[at++] as number | null;
  while (at < packed.length) {
    const [id, before] = [text(), logs.at(-1)];
    const [kind, name, namespace] = [text(before?.kind) as Log['kind'], text(before?.name), text(before?.namespace)];
    const [pod, node, folder] = [text(before?.pod), text(before?.node), text(before?.folder)];
    const parts = new Array<LogPart>(count());
    for (let part = 0; part < parts.length; part++) {
      const [source, run] = [text(id), RUNS[count()] ?? 'current'];
      parts[part] = { source, run, lines: count(), size: count(), firstTime: time(), lastTime: time() };
    }
    const { lines, size, firstTime, lastTime } = totalOf(parts);
    logs.push({ id, kind, name, namespace, pod, node, folder, parts, lines, size, firstTime, lastTime });
  }
  return logs;
}
