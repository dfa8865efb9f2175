import { readLine } from './line.ts';

/** Elsewhere, a time at the start of a line is the program's own, unless it has the kubelet's nine digits. */
const STAMPED_FILE = /\/logs\/(?:(?:current|previous)(?:\.insecure)?\.log|rotated\/[^/]+)$/;
const KUBELET_STAMP = /^\S{19}\.\d{9}[Z+-]/;

/** Makes the lines of a container's log file what `oc logs` prints without `--timestamps`. */
export function withoutKubeletStamp(source: string): (line: string) => string {
  const isStamped = STAMPED_FILE.test(source);
  return (line) => (isStamped || KUBELET_STAMP.test(line) ? line.slice(readLine(line, null).bodyAt) : line);
}
