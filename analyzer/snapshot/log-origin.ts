/** Who wrote a log, where and when. */
export interface LogOrigin {
  /** The container or systemd unit; signatures name logs by it. Empty if nothing tells. */
  program: string;
  namespace?: string;
  pod?: string;
  /** Set if a command asked for the log of any pod of it. */
  workload?: string;
  node?: string;
  /** False for the log of an earlier run, or one that was rotated away. */
  live: boolean;
  /** Set if none of it can be news: it is of an earlier boot, or of a run that succeeded. */
  isPast?: true;
}

/** The program of a log that mixes those of a host, such as a whole journal or a serial console. */
export const JOURNAL = 'journal';
export const INSTALLER = 'openshift-install';
export const COLLECTOR = 'collector';
export const API_AUDIT = 'api-audit';
/** The host that starts an installation. It never becomes a node, so its role is its name. */
export const BOOTSTRAP = 'bootstrap';

const POD = 'namespaces/(?<namespace>[^/]+)/pods/(?<pod>[^/]+)';
const BUNDLE_HOST = '(?:control-plane/)?(?<node>bootstrap|(?<=control-plane/)[^/]+)';
const POD_FOLDER = '(?<namespace>[^/_]+)_(?<pod>[^/_]+)_[0-9a-f-]+';

/** The first that matches the end of a path counts. Its groups say the rest. */
const PATHS: [path: string, fixed?: Partial<LogOrigin>][] = [
  // Insights, first because its paths also look like a must-gather's
  [`${POD}/containers/(?<program>[^/]+)/logs[^/]*/.+`],
  // must-gather and oc adm inspect
  [`${POD}/(?<program>[^/]+)/[^/]+/logs/.+`],
  ['host_service_logs/[^/]+/(?<program>[^/]+)_service.log'],
  ['host_service_logs/windows/log_files/(?<program>[^/]+)/.+'],
  [String.raw`nodes/(?<node>[^/]+)/[^/]+_logs_(?<program>[\w@-]+)`],
  ['nodes/(?<node>[^/]+)/dmesg', { program: 'kernel' }],
  ['machine_config_termination_logs/(?<node>[^/]+)/.+', { program: 'machine-config-daemon', live: false }],
  ['static-pods/(?<program>[^/]+)/(?<node>[^/]+?)-(?:termination|startup)[^/]*', { live: false }],
  // These quote requests and the collector's own mishaps, which would pass for the cluster's failures.
  ['audit_logs/[^/]+/[^/]+', { program: API_AUDIT }],
  ['nodes/(?<node>[^/]+)/audit', { program: API_AUDIT }],
  ['nodes/(?:debug|[^/]+/sysinfo.log)', { program: COLLECTOR }],
  [String.raw`(?:must-gather(?:\.stderr)?|gather|gather-[^/]*debug|gather-(?:acm|mce)).logs?`, { program: COLLECTOR }],
  // Insights
  [`${POD}/(?<program>[^/]+)/(?:current|previous).log`],
  ['config/pod/(?<namespace>[^/]+)/logs/(?<pod>[^/]+)/(?<program>[^/]+)_(?:current|previous).log'],
  ['config/pod/(?<namespace>[^/]+)/logs/(?<pod>[^/]+)/(?:errors|messages).log', { program: '' }],
  ['config/node/logs/(?<node>[^/]+).log', { program: 'kubelet' }],
  // The storage plug-in
  [String.raw`journal_(?<node>[^/]+)/journal_\k<node>`],
  [String.raw`kernel_(?<node>[^/]+)/kernel_\k<node>`, { program: 'kernel' }],
  // troubleshoot.sh, and what kubectl cluster-info dump is cut into
  ['(?:cluster-resources/pods/|container-)logs/(?<namespace>[^/]+)/(?<pod>[^/]+)/(?<program>[^/]+?)(?:-previous)?.log'],
  ['host-collectors/journald/[^/]+.txt'],
  // gather-extra
  ['pods/(?<namespace>[a-z0-9-]+)_(?<pod>[^/_]+)_(?<program>[^/_]+)(?:_previous)?.log'],
  ['nodes/(?<node>[^/]+)/journal(?:-previous)?'],
  // The installer, its log bundle and agent-gather
  [`${BUNDLE_HOST}/journals/(?<program>[^/]+).log`],
  [`${BUNDLE_HOST}/(?:containers|pods)/(?<program>[^/]+)-[0-9a-f]{8,}.log`],
  [`${BUNDLE_HOST}/(?:containers|pods)/[0-9a-f]{8,}.log`, { program: '' }],
  [`${BUNDLE_HOST}/containers/bootstrap-control-plane/(?<program>[^/]+).log`],
  [String.raw`(?:control-plane/(?<node>[^/]+)/)?unit-status/(?<program>[^/]+?)(?:\.service)?.log`, { node: BOOTSTRAP }],
  ['serial/[^/]*bootstrap[^/]*', { node: BOOTSTRAP }],
  [String.raw`serial/(?<node>[^/]+?)(?:-serial|(?:\.[0-9a-f-]{36})?\.serialconsole)?.log`],
  [String.raw`\.?openshift_install[^/]*.log`, { program: INSTALLER }],
  [String.raw`journal\.export`],
  // sosreport
  [
    'sos_commands/[^/]+/journalctl_(?:(?!--unit)[^/])*--unit_(?<program>(?:(?!_--)[\\w@-])+?)(?:\\.service)?(?:_--(?!unit).*)?',
  ],
  ['sos_commands/[^/]+/journalctl_--no-pager[^/]*'],
  ['(?:sos_commands/kernel|var/log)/dmesg[^/]*', { program: 'kernel' }],
  ['sos_commands/(?:crio|podman)/(?:.+/)?(?:crictl|podman)_logs_[^/]+', { program: '' }],
  ['sos_logs/(?<program>sos).log'],
  ['sos_logs/[^/]+', { program: COLLECTOR }],
  [`var/log/pods/${POD_FOLDER}/(?<program>[^/]+)/[^/]+`],
  [String.raw`sos_commands/[^/]+/var\.log\.pods\.${POD_FOLDER}\.(?<program>[^/.]+)\.\d+\.log[^/]*`],
  ['var/log/containers/(?<pod>[^/_]+)_(?<namespace>[^/_]+)_(?<program>[^/]+)-[0-9a-f]{64}.log'],
];
const PATTERNS = PATHS.map(([path, fixed]) => ({
  pattern: new RegExp(`/${path.replace(/\.(logs\?|log|txt)$/, '\\.$1')}$`),
  fixed,
}));

const EARLIER_RUN = /previous[^/]*(?:$|\/[^/]+\.log$)|\/rotated\/|\.log\.\d{8}-\d{6}$/;
/** A single node that bootstraps itself keeps a bundle from before its reboot. */
const EARLIER_BOOT = /--boot_-[1-9][^/]*$|\/journal-previous$|\/log-bundle[^/]*\/log-bundle-bootstrap\//;

/** What a log's path says. Null for a file that could be any log, or none; see `identifyLogs`. */
export function originOfLog(path: string): LogOrigin | null {
  // sos moves an output that it had to cut, and leaves a link in its place.
  const plain = `/${path}`.replace(/\/sos_strings\/(.+)\.tailed$/, '/sos_commands/$1').replace(/\.gz$/, '');
  for (const { pattern, fixed } of PATTERNS) {
    const match = pattern.exec(plain);
    if (!match) continue;
    const named = Object.fromEntries(Object.entries(match.groups ?? {}).filter(([, value]) => value));
    const origin = { program: JOURNAL, live: !EARLIER_RUN.test(match[0]), ...fixed, ...named };
    return EARLIER_BOOT.test(plain) ? { ...origin, live: false, isPast: true } : origin;
  }
  return null;
}

/** The one program whose signatures apply to a log; null if all do. */
export function programOf(origin: LogOrigin | null): string | null {
  return origin?.program && origin.program !== JOURNAL && origin.program !== INSTALLER ? origin.program : null;
}

export function programOfLog(path: string): string | null {
  return programOf(originOfLog(path));
}
