import { resourceNamed, type Resource } from './resources.ts';

/** What a command line says about the output that follows it. */
export interface Command {
  /** The program and its arguments, up to the first pipe. */
  words: string[];
  text: string;
  /** The host in the prompt. */
  host: string;
  /** `get`, `describe`, `logs`, `adm` and so on; '' unless the program is `oc` or works like it. */
  verb: string;
  /** The arguments after the verb that are not flags. */
  operands: string[];
  flags: Map<string, string>;
  resource: Resource | undefined;
  /** The one object that it names, if any. */
  name: string;
  namespace: string;
  /** True if a pipe or a selector may have left something out. */
  filtered: boolean;
  /** The fields that `jq`, `yq` or a JSONPath descends through, such as `status` and `conditions`. */
  path: string[];
}

const CLIENT = String.raw`(?:[\w.~/\\-]{0,80}[/\\])?(?:oc|kubectl|omc|omg)(?:\.exe)?`;
/** These are a client only straight after a prompt. */
const ALIAS = '(?:k|kc|kubecolor)';
const VERBS =
  'get|describe|logs?|adm|patch|delete|apply|create|edit|debug|exec|rsh|version|project|login|label|annotate|scale|whoami|image|rollout|wait|events';
export const CLIENT_CALL = String.raw`${CLIENT} {1,3}(?:-\S{1,200} (?:[^\s-]\S{0,200} )?){0,4}(?:${VERBS})(?!\S)`;
const OTHER_PROGRAMS = String.raw`(?:\S{0,80}/)?(?:openshift-install|journalctl|crictl|systemctl|rpm-ostree|podman|ssh|sudo|cat|tail|head|less|[ez]?grep|date|curl|dmesg|jq|yq|git|ls|cd|watch|for|chroot|butane|echo|export)(?!\S)`;
export const PROGRAM = `(?:${CLIENT}(?!\\S)|${OTHER_PROGRAMS})`;

/** Prompts that nothing else looks like. */
export const NAMED_PROMPT = [
  String.raw`\[[\w.-]{1,60}@[^\]\n]{1,160}\] ?[$#%]`,
  String.raw`[\w.-]{1,60}@[\w.-]{1,120}(?::[^\s$#]{0,160}| [^\s$#]{1,160})?(?: \([^)\n]{1,80}\))? ?[$#%]`,
  String.raw`[\w.-]{1,60}:[\w.~-]{1,80} [\w.-]{1,40}\$`,
  String.raw`(?:ba|z)?sh-\d\.\d[$#]`,
  String.raw`(?:PS )?[A-Z]:\\[^>\n]{0,160}>`,
  String.raw`PS /[^>\n]{0,160}>`,
].join('|');
const PROMPTED = new RegExp(String.raw`^(?:\([\w.-]{1,40}\) )?(?:${NAMED_PROMPT})|^[$❯λ](?=\s|$)`);
/** `#`, `%` and `+` also begin comments and diffs, so a known program must follow. */
const LOOSELY_PROMPTED = new RegExp(
  String.raw`^(?:[#%$]|\+{1,4}|[^\n]{0,100}?[$#%>❯»✗]|➜ {1,2}\S{1,80}(?: git:\S{1,80})?) {0,3}(?=${CLIENT_CALL})|^\+{1,4} (?=\S{0,80}(?:openshift-install|journalctl) )|^(?:[#%]|\S{1,80} ?[$#%❯]) {1,3}(?=${PROGRAM}|${ALIAS} (?:-|${VERBS})|[A-Z_]{2,40}=)`,
);
const UNPROMPTED = new RegExp(
  String.raw`^(?:${CLIENT_CALL}|(?:sudo )?journalctl -|(?:\./)?openshift-install (?:create|wait-for|agent|--))`,
);
const IS_CLIENT = new RegExp(`^${CLIENT}$`);
const IS_ALIAS = new RegExp(`^${ALIAS}$`);
const TAKES_VALUE =
  /^(?:-[nolcuL]|--(?:namespace|output|selector|container|unit|tail|since|since-time|context|kubeconfig|field-selector|sort-by|role|as|server|path))$/;
const LONG_FLAGS = new Map([
  ['--namespace', '-n'],
  ['--output', '-o'],
  ['--selector', '-l'],
  ['--container', '-c'],
  ['--previous', '-p'],
  ['--all-namespaces', '-A'],
]);
const LONGEST_COMMAND = 2000;

export function readCommand(line: string): Command | null {
  const head = line.slice(0, LONGEST_COMMAND).replace(/^`([^`]+)`:?$/, '$1');
  const prompt = (PROMPTED.exec(head) ?? LOOSELY_PROMPTED.exec(head))?.[0] ?? (UNPROMPTED.test(head) ? '' : null);
  if (prompt === null) return null;
  const text = head.slice(prompt.length).trim().replace(/:$/, '');
  const all: string[] = text.match(/'[^']*'|"[^"]*"|[|;]|&&|(?:[^\s|;'"]|'[^']*'|"[^"]*")+/g) ?? [];
  const client = all.findIndex((word, at) => IS_CLIENT.test(word) || (at === 0 && IS_ALIAS.test(word)));
  const from = Math.max(0, client);
  const stop = all.findIndex((word, at) => at > from && /^(?:[|;]|&&|\d?>.*|#)$/.test(word));
  const words = all.slice(from, stop === -1 ? undefined : stop).map((word) => word.replace(/['"]/g, ''));
  const { flags, positional } = readArguments(words.slice(1));
  const [verb = '', ...operands] = client === -1 ? [] : positional;
  const [first = '', ...others] = verb === 'get' || verb === 'describe' ? operands : [];
  const [type = '', ...own] = first.split('/');
  const names = [...own, ...others];
  const resource = resourceNamed(type);
  const name = names.length === 1 && /^[a-z0-9][\w.:-]*$/.test(names[0] ?? '') ? names[0] : undefined;
  return {
    words,
    text,
    host: /@([\w.-]+)/.exec(prompt)?.[1] ?? '',
    verb,
    operands,
    flags,
    resource,
    name: name ?? resource?.singleton ?? '',
    namespace: /^[a-z0-9-]+$/.exec(flags.get('-n') ?? '')?.[0] ?? '',
    filtered: all.includes('|') || flags.has('-l') || flags.has('--field-selector'),
    path: selectedPath(text),
  };
}

function readArguments(words: string[]): { flags: Map<string, string>; positional: string[] } {
  const flags = new Map<string, string>();
  const positional: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? '';
    const [, flag, attached] = /^(--[\w-]+|-\w)=?(.*)$/.exec(word) ?? [];
    if (!flag) positional.push(word);
    else flags.set(LONG_FLAGS.get(flag) ?? flag, attached || (TAKES_VALUE.test(flag) ? (words[++at] ?? '') : ''));
  }
  return { flags, positional };
}

function selectedPath(text: string): string[] {
  const path =
    /(?:\b[jy]q(?: -{1,2}[\w-]+| e| eval)* |jsonpath=)['"{]*((?:\.\w+(?:\[[^\]]*\])?)+)/.exec(text)?.[1] ?? '';
  return path
    .replace(/\[[^\]]*\]/g, '')
    .split('.')
    .slice(1);
}
