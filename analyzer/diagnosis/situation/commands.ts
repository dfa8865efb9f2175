import type { Situation, stateOfHost } from './situation.ts';

// A signature writes each command for a running OpenShift. These put its template into the form that works otherwise.

type Rewrite = [pattern: RegExp, replace: (...groups: string[]) => string];

const NODE = String.raw`(\{\{[^}]*\}\}|\S+)`;
const OVER_SSH: Rewrite[] = [
  [new RegExp(`^oc debug node/${NODE}$`), (node) => `ssh core@${node}`],
  [
    new RegExp(`^oc debug node/${NODE} -- chroot /host (.*)`),
    // The far end parses the words again, so quotes need quotes around them.
    (node, rest) =>
      `ssh core@${node} ${/['"]/.test(rest) ? `"sudo ${rest.replace(/["$`\\]/g, '\\$&')}"` : `sudo ${rest}`}`,
  ],
  [
    new RegExp(`^oc adm node-logs ${NODE}(.*)`),
    (node, flags) => `ssh core@${node} sudo journalctl${flags.replace('--tail=', '--lines=')}`,
  ],
];

/** Where the same add-ons live on another Kubernetes. */
const UPSTREAM_NAMESPACES = new Map([
  ['openshift-storage', 'rook-ceph'],
  ['openshift-cnv', 'kubevirt'],
  ['openshift-nmstate', 'nmstate'],
]);
const WITH_KUBECTL: Rewrite[] = [
  [
    /^oc adm inspect ns\/(\{\{[^}]*\}\})$/,
    (name) => `kubectl cluster-info dump --namespaces ${name} --output-directory=dump`,
  ],
  [/^oc adm ((?:cordon|uncordon|drain|top|certificate) .*)/, (rest) => `kubectl ${rest}`],
  [/^oc (?!adm )(.*)/, (rest) => `kubectl ${rest}`],
  [/^ssh core@(.*)/, (rest) => `ssh ${rest}`],
];
const ONLY_OPENSHIFT =
  /^oc |openshift|machineconfig|clusteroperator|clusterversion|ostree|\/etc\/mco\/|\b(?:scc|proxy cluster|routes?$|\w+\.config cluster)\b|podnetworkconnectivity/;
const STARTS_A_POD = /^oc (?:adm must-gather|debug)\b/;
/** One command of several, up to a semicolon or line break outside quotes. */
const STEP = /(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^;\n])+[;\n]*\s*/gs;

/** Null if it cannot run. Of a command that only reads, the parts that can run are kept. */
export function fitCommand(
  template: string,
  { api, isPlainKubernetes }: Situation,
  host: ReturnType<typeof stateOfHost>,
  onlyReads: boolean,
): string | null {
  const fit = (step: string): string | null => {
    const reachable = api !== 'up' || host !== 'fit' || isPlainKubernetes ? rewritten(step, OVER_SSH) : step;
    if (needsApi(reachable) && (api === 'none' || api === 'down')) return null;
    if (STARTS_A_POD.test(reachable) && api === 'temporary') return null;
    if (needsApi(reachable) && host === 'not-joined' && /\{\{\s*node\b/.test(reachable)) return null;
    if (!isPlainKubernetes) return reachable;
    const plain = rewritten(reachable, WITH_KUBECTL).replace(
      /openshift-\w+/g,
      (namespace) => UPSTREAM_NAMESPACES.get(namespace) ?? namespace,
    );
    return ONLY_OPENSHIFT.test(plain) ? null : plain;
  };
  const steps = (template.match(STEP) ?? []).map((whole) => {
    const step = whole.replace(/[;\s]+$/, '');
    const fitted = fit(step);
    return fitted && fitted + whole.slice(step.length);
  });
  if (!onlyReads && steps.includes(null)) return null;
  return steps.join('').replace(/[;\s]+$/, '') || null;
}

function needsApi(step: string): boolean {
  return /^(?:\w+=\$\()?(?:oc (?!mirror|image |adm release )|kubectl |virtctl )/.test(step);
}

function rewritten(step: string, rewrites: Rewrite[]): string {
  for (const [pattern, replace] of rewrites) {
    const match = pattern.exec(step);
    if (match) return replace(...match.slice(1));
  }
  return step;
}
