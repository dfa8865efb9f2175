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

/** The program of a log that mixes several, such as a whole journal. */
const MIXED = 'journal';

const PATTERNS = [
  // Insights, first because its paths also look like a must-gather's
  /\/namespaces\/(?<namespace>[^/]+)\/pods\/(?<pod>[^/]+)\/containers\/(?<program>[^/]+)\/logs[^/]*\/./,
  /\/config\/pod\/(?<namespace>[^/]+)\/logs\/(?<pod>[^/]+)\/(?:(?<program>[^/]+)_(?:current|previous)|errors|messages)\.log$/,
  /\/config\/node\/logs\/(?<node>[^/]+)\.log$/,
  // must-gather and oc adm inspect
  /\/namespaces\/(?<namespace>[^/]+)\/pods\/(?<pod>[^/]+)\/(?<program>[^/]+)\/[^/]+\/logs\/./,
  /\/host_service_logs\/[^/]+\/(?<program>[^/]+)_service\.log$/,
  /\/nodes\/(?<node>[^/]+)\/[^/]+_logs_(?<program>kubelet)(?:\.gz)?$/,
  /\/machine_config_termination_logs\/(?<node>[^/]+)\/./,
  // gather-extra
  /\/pods\/(?<namespace>[a-z0-9-]+)_(?<pod>[^/_]+)_(?<program>[^/_]+)(?:_previous)?\.log(?:\.gz)?$/,
  /\/nodes\/(?<node>[^/]+)\/journal(?:-previous)?(?:\.gz)?$/,
  // installer log bundle
  /\/(?:bootstrap|control-plane\/[^/]+)\/journals\/(?<program>[^/]+)\.log(?:\.gz)?$/,
  /\/(?:bootstrap|control-plane\/[^/]+)\/(?:containers|pods)\/(?<program>[^/]+)-[0-9a-f]{8,}\.log$/,
  /\/unit-status\/(?<program>[^/]+?)(?:\.service)?\.log$/,
  /\/\.openshift_install\.log$/,
  // sosreport
  /\/sos_commands\/[^/]+\/journalctl_(?:[^/]*--unit_(?<program>[\w@-]+?)(?:\.service)?(?:_--.*)?|[^/]*)$/,
  /\/sos_commands\/crio\/containers\/logs\/./,
  /\/sos_logs\/(?<program>sos)\.log$/,
  /\/var\/log\/pods\/(?<namespace>[^/_]+)_(?<pod>[^/_]+)_[^/]+\/(?<program>[^/]+)\/./,
];

/** Null for a file that could be any log, or none. */
export function originOfLog(path: string): LogOrigin | null {
  for (const pattern of PATTERNS) {
    const match = pattern.exec(`/${path}`);
    if (!match) continue;
    const live = !/previous[^/]*(?:$|\/[^/]+\.log$)|\/rotated\/|termination_logs\//.test(
      match.input.slice(match.index),
    );
    return { ...match.groups, program: match.groups?.program ?? MIXED, live };
  }
  return null;
}

/** The one program whose signatures apply to a log; null if all do. */
export function programOfLog(path: string): string | null {
  const program = originOfLog(path)?.program ?? MIXED;
  return program === MIXED ? null : program;
}
