/** What a log's path says about who wrote it. */
export interface LogOrigin {
  /** The container or systemd unit; signatures name logs by it. */
  program: string;
  namespace?: string;
  pod?: string;
  node?: string;
  /** False for the log of an earlier run, or one that was rotated away. */
  live: boolean;
}

const PATTERNS = [
  /(?:^|\/)namespaces\/(?<namespace>[^/]+)\/pods\/(?<pod>[^/]+)\/(?<program>[^/]+)\/[^/]+\/logs\/./,
  /(?:^|\/)host_service_logs\/[^/]+\/(?<program>[^/]+)_service\.log$/,
  /(?:^|\/)nodes\/(?<node>[^/]+)\/[^/]+_logs_(?<program>kubelet)(?:\.gz)?$/,
];

/** Null for a file that could be any log. */
export function originOfLog(path: string): LogOrigin | null {
  for (const pattern of PATTERNS) {
    const found = pattern.exec(path)?.groups;
    if (found?.program) return { ...found, program: found.program, live: !/previous[^/]*$|\/rotated\//.test(path) };
  }
  return null;
}
