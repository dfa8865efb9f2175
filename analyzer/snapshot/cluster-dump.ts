/** `kubectl cluster-info dump` runs the logs of a pod's containers together, or without a folder to write to, everything. */
export const DUMP_LOG_START = '==== START logs for container ';
export const DUMP_LOG_END = '==== END logs for container ';
export const DUMP_OBJECTS = 'dumped-objects.json';

/** No other command prints a NodeList with this indentation. */
const DUMP_START = /^\{\r?\n {4}"kind": "NodeList",/;

export function isClusterDump(path: string, start: string): boolean {
  const holdsOnlyObjects = path.endsWith('/nodes.json') || path.endsWith(DUMP_OBJECTS);
  return start.startsWith(DUMP_LOG_START) || (DUMP_START.test(start) && !holdsOnlyObjects);
}

export function nameOfDumpedLog(heading: string): string {
  const [, container = 'unknown', pod = 'unknown'] = / container (\S+) of pod (\S+)/.exec(heading) ?? [];
  return `container-logs/${pod}/${container}.log`;
}
