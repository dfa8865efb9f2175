import type { Risk } from '../finding.ts';

/** What a remedy can take out of service. docs/signatures.md describes each. */
export const OUTAGES = ['node', 'pool', 'masters', 'etcd-member', 'etcd'] as const;
export type Outage = (typeof OUTAGES)[number];

interface Step {
  text: string;
  risk: Risk;
  command?: string | undefined;
  takesDown?: Outage | 'nothing' | undefined;
  preconditions: { fact?: string | undefined }[];
}

/** A precondition with one of these facts asks for the gate. */
export const OUTAGE_OF_FACT: Partial<Record<string, Outage>> = {
  'masters-ready': 'masters',
  'other-masters-ready': 'node',
};

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'im');

/** `oc` changing an object of one of these kinds, with the namespace on either side of the verb. */
const changing = (kinds: string): RegExp =>
  new RegExp(
    String.raw`\b(?:oc|kubectl)\b[^|;&\n]{0,120}? (?:patch|edit|delete|label|annotate|replace|scale)\b[^|;&\n]{0,120}? (?:${kinds})(?![\w-])`,
  );

/** The first that matches counts, so the widest outage comes first. */
const COMMANDS: [Outage, RegExp][] = [
  ['etcd', /(?:cluster|quorum)-restore\.sh|--force-new-cluster|\betcd[cu]tl\b.* snapshot restore/],
  [
    'etcd-member',
    anyOf(/\betcdctl\b.* member remove|disable-etcd\.sh/, /\b(?:rm|mv)\b[^|;&\n]*(?:\/var\/lib\/etcd|etcd-pod\.yaml)/),
  ],
  [
    'masters',
    anyOf(
      /\betcd[cu]tl\b.* defrag|forceRedeploymentReason|reboot-machine-config-pool|\badm upgrade\b.* --(?:to|force)/,
      /^(?=.*\bopenshift-etcd\b).*\b(?:oc|kubectl)\b.* delete\b/,
      /\b(?:oc|kubectl) (?:apply|create|replace)\b.*(?:machine-?config|\bmc\b)/,
      changing(
        String.raw`controllerconfigs?|controlplanemachinesets?|etcds?|prox(?:y|ies)|featuregates?|(?:nodes?|images?)\.config|imagecontentsourcepolic\w+|image(?:digest|tag)mirrorsets?|icsp|idms|itms`,
      ),
    ),
  ],
  [
    'node',
    anyOf(
      /(?:^|[;&|'"(]|--|\/host|\bsudo|\bsystemctl|\bssh \S+|bin\/) *(?:reboot|shutdown|poweroff|halt|kexec)\b/,
      /\bsystemctl\b[^|;&\n]*\b(?:stop|restart|kill|isolate)\b[^|;&\n]*\b(?:kubelet|crio|NetworkManager|openvswitch|ovs)/,
      /\b(?:adm|kubectl) drain\b|\badm restart-kubelet\b|\bcrio wipe\b|\bcrictl (?:stopp?|rmp?)\b|\bpodman system reset\b/,
      /\b(?:touch|tee)\b[^|;&\n]*machine-config-daemon-force|\brpm-ostree (?:rebase|rollback|reset)\b|\bdaemon pivot\b/,
      /\b(?:patch|annotate)\b.*(?:desiredConfig|reboot\.metal3\.io)|\b(?:rm|mv)\b[^|;&\n]*\/etc\/kubernetes\/manifests/,
      /\bdelete\b[^|;&\n]{0,120}? (?:nodes?|machines?|bmh|baremetalhosts?)(?![\w-])/,
      /\bpower (?:off|cycle|reset)\b|\bvm\.power\b|\bvirsh (?:destroy|reset)\b|\b(?:stop|reboot|terminate)-instances\b/,
    ),
  ],
  [
    'pool',
    anyOf(
      /\badm uncordon\b/,
      changing(
        'mcp?|machineconfigs?|machineconfigpools?|kubeletconfigs?|containerruntimeconfigs?|performanceprofiles?',
      ),
    ),
  ],
];
/** Pausing is the one change to a pool that starts nothing. */
const PAUSE = /\bpatch\b[^;&\n]*"paused\\?": ?true/g;
/** A word that is only searched for does nothing. */
const SEARCH = /\b[ez]?grep(?: -\S+)* (?:'[^']*'|"[^"]*")/g;

const AT_ANOTHER_HOST =
  /(?:\bssh (?:-\w+ )*(?:[\w-]+@)?|\bnodes?\/|\bdrain (?:--\S+ )*|\bdelete nodes? )(?![\w-]+@|-|\{\{(?:node|podNode|name)\b)[\w<{$]/;

const HOST = String.raw`(?:node|host|master|machine|server|instance|VM)s?\b(?!['’])`;
const TAKES_A_HOST_DOWN = anyOf(
  /\breboot(?:s|ed|ing)?\b|(?<!\b(?:the|a) )\bdrain(?:s|ed|ing)?\b|\bpower(?:ed)?[- ](?:cycle|off|down)\b/,
  /\bforce[- ]file\b|\bforce the daemon\b|\bdesiredConfig\b|\bunpause\b/,
  /\b(?:restart|stop)(?: the)? (?:kubelet|CRI-?O)\b/,
  new RegExp(
    String.raw`\b(?:restart|reset|stop|shut down|delete|replace|reinstall|reprovision|rebuild|resize)(?: (?:the|this|that|a|each|every|all|both|affected|failed|control.plane))* (?:${HOST}|\{\{(?:nodes?|podNode)\b)`,
  ),
  new RegExp(String.raw`\b(?:shut|power|switch|turn) (?:it|them|the ${HOST}) (?:down|off)\b`),
);
const DENIED = /\b(?:no|not|never|without|nor)(?: (?:a|any|need|needs|to|node|be))* (?:reboot|drain)\w*(?: or \w+)?/gi;
const ALL_NODES = /\b(?:every|each|all(?: the)?) (?:node|master)s?\b|\b(?:masters|master pool|control.plane)\b/i;

const TEXTS: [Outage, (text: string) => boolean][] = [
  ['etcd', (text) => /\brestore (?:etcd|the cluster)\b|\brestore\b[^.]*\betcd (?:backup|snapshot)/i.test(text)],
  ['etcd-member', (text) => /\b(?:replace|remove|delete|wipe)(?: [\w-]+){0,3} member\b/i.test(text)],
  ['masters', (text) => /\bdefrag|\b(?:restart|stop|redeploy)(?: [\w-]+){0,2} etcd\b/i.test(text)],
  ['masters', (text) => TAKES_A_HOST_DOWN.test(text) && ALL_NODES.test(text)],
  ['pool', (text) => TAKES_A_HOST_DOWN.test(text) && /\bpools?\b|\brolls? out\b|\brollout\b/i.test(text)],
  ['node', (text) => TAKES_A_HOST_DOWN.test(text)],
];

export function outageOfCommand(command = ''): Outage | null {
  const lines = command.replaceAll('\\\n', ' ').replace(PAUSE, '').replace(SEARCH, '');
  return COMMANDS.find(([, pattern]) => pattern.test(lines))?.[0] ?? null;
}

export function outageOfText(text: string): Outage | null {
  const affirmed = text.replace(DENIED, '');
  return TEXTS.find(([, says]) => says(affirmed))?.[0] ?? null;
}

/** What the author declares, or else what the remedy shows. No label vouches for a command. */
export function outageOf(step: Step): Outage | null {
  const outage = statedOutageOf(step);
  // The gate knows only the finding's own node, and any other may be a master.
  return outage === 'node' && AT_ANOTHER_HOST.test(step.command ?? '') ? 'masters' : outage;
}

function statedOutageOf({ text, risk, command, takesDown, preconditions }: Step): Outage | null {
  if (risk === 'do-not') return null;
  if (takesDown && takesDown !== 'nothing') return takesDown;
  const shown = [
    outageOfCommand(command),
    takesDown || risk === 'read-only' ? null : outageOfText(text),
    ...preconditions.map(({ fact }) => fact && OUTAGE_OF_FACT[fact]),
  ];
  return OUTAGES.findLast((outage) => shown.includes(outage)) ?? null;
}
