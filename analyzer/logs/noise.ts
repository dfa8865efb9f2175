import type { LogLine } from './line.ts';

interface Noise {
  /** Short enough to stand before a line. */
  reason: string;
  literals: string[];
  /** What must also hold, where the same words can tell of real trouble. */
  only?: RegExp;
}

/** Messages that look alarming and that healthy clusters log all the time. */
const KNOWN_NOISE: Noise[] = [
  {
    reason: 'update conflict, retried',
    literals: ['the object has been modified; please apply your changes'],
    // An operator's status quotes it among other errors.
    only: /^(?!.*Status for clusteroperator).*and try again[\\"\]}). ]*(?:$|,"| [\w.]+=)/,
  },
  { reason: 'the client limits its own rate', literals: ['due to client-side throttling', 'Throttling request took'] },
  { reason: 'a watch starts over', literals: ['too old resource version'] },
  { reason: 'routine etcd compaction', literals: ['required revision has been compacted'] },
  { reason: 'every drain says this', literals: ['ignoring DaemonSet-managed Pods'] },
  { reason: 'in-cluster credentials are used', literals: ['Neither --kubeconfig nor --master was specified'] },
  { reason: 'said of the default ciphers at start', literals: ['Use of insecure cipher'] },
  { reason: 'an optional unit is absent', literals: ['Could not reset unit preset'] },
  { reason: 'shutdown waits for the update', literals: ['Got SIGTERM, but actively updating'] },
  { reason: 'the cluster’s pull secret is used', literals: ['Merged secret file does not exist; defaulting'] },
  { reason: 'a gRPC connection closes', literals: ['loopyWriter.run returning'] },
  {
    reason: 'a probe closed its connection',
    literals: ['TLS handshake error from', 'rejected connection'],
    only: /(?:: |"error":"|error ")EOF\b/,
  },
  {
    reason: 'the kubelet is starting',
    literals: ['status check may not have completed yet', 'Stats initialization may not have completed yet'],
    only: /^(?!.*PLEG is not healthy: pleg was last)/,
  },
  {
    reason: 'the container was already removed',
    literals: ['ContainerStatus from runtime service failed', 'DeleteContainer returned error'],
    only: /code = NotFound/,
  },
  { reason: 'the pod has just been removed', literals: ['Unable to fetch pod log stats'], only: /no such file/ },
  { reason: 'the container had already exited', literals: ["Status 404 returned error can't find the container"] },
  {
    reason: 'a notice about a flag',
    literals: ['has been deprecated, This parameter should be set via the config file'],
  },
  { reason: 'it is a serving CSR', literals: ['CSR does not appear to be client csr'] },
  { reason: 'only a warning; the pod is admitted', literals: ['would violate PodSecurity'] },
];

const BY_LITERAL = new Map(KNOWN_NOISE.flatMap((noise) => noise.literals.map((literal) => [literal, noise] as const)));
const ANY_LITERAL = new RegExp([...BY_LITERAL.keys()].map((literal) => literal.replaceAll('.', '\\.')).join('|'));

/** Spares reading the lines that cannot be noise. */
export const mayBeNoise = (text: string): boolean => ANY_LITERAL.test(text);

/** Why a line is routine, or null. Whatever ends a program is never routine. */
export function noiseIn({ message, level }: Pick<LogLine, 'message' | 'level'>): string | null {
  const noise = level === 'fatal' ? undefined : BY_LITERAL.get(ANY_LITERAL.exec(message)?.[0] ?? '');
  return noise && (noise.only?.test(message) ?? true) ? noise.reason : null;
}
