import { originOfLog, type LogOrigin } from '../snapshot/log-origin.ts';
import type { Command } from './command.ts';

/** The endings that controllers give their pods' names: an ordinal, or letters from an alphabet without vowels. */
const GENERATED_SUFFIX = /(?:-[b-df-hj-np-tv-z2-9]{6,10})?-[b-df-hj-np-tv-z2-9]{5}$|-\d{1,3}$/;
const STATIC_POD =
  /^(?:openshift-(?=kube-scheduler))?(etcd|kube-apiserver|kube-controller-manager|kube-scheduler)-(?!operator|guard|quorum)/;
const UNIT_OF_TAG = new Map([
  ['hyperkube', 'kubelet'],
  ['kubenswrapper', 'kubelet'],
  ['bootkube.sh', 'bootkube'],
]);

export function workloadInName(pod: string): string {
  return STATIC_POD.exec(pod)?.[1] ?? pod.replace(GENERATED_SUFFIX, '');
}

/** True if whatever the command prints is a program's own words. */
export function printsLog(command: Command): boolean {
  const { verb, operands, text, flags, resource } = command;
  const isJsonPath = resource !== undefined && /^jsonpath/.test(flags.get('-o') ?? '');
  if (/^logs?$/.test(verb) || operands[0] === 'node-logs' || isJsonPath) return true;
  return /\b(?:journalctl|dmesg|(?:crictl|podman) logs)\b/.test(text) || originOfCommand(command) !== null;
}

export function originOfCommand(command: Command): LogOrigin | null {
  const { verb, operands, text, words } = command;
  if (/^logs?$/.test(verb)) return originOfPod(command);
  if (operands[0] === 'node-logs' || /\bjournalctl\b/.test(text)) {
    const units = [...text.matchAll(/ (?:-[a-z]{0,3}u ?|--unit[= ])([\w.@-]+)/g)].map(([, unit = '']) => unit);
    const node = operands[0] === 'node-logs' ? operands[1] : /\bnodes?\/([\w.-]+)/.exec(text)?.[1];
    const program = units.length === 1 ? units[0]?.replace(/\.service$/, '') : undefined;
    return program ? { program, ...(node ? { node } : {}), live: true } : null;
  }
  if (/openshift-install(?:\.exe)?$/.test(words[0] ?? '') || /\.openshift_install\.log/.test(text)) {
    return { program: 'openshift-install', live: true };
  }
  const files = verb ? [] : words.flatMap((word) => originOfLog(word) ?? []);
  return files.length === 1 && !text.includes('*') ? (files[0] ?? null) : null;
}

function originOfPod({ operands: [target = '', container], flags, namespace }: Command): LogOrigin | null {
  const [, type = 'pod', name = ''] = /^(?:([\w.]+)\/)?([a-z0-9][a-z0-9.-]*)$/.exec(target) ?? [];
  const isPod = /^po(?:ds?)?$/.test(type);
  const workload = isPod ? workloadInName(name) : name;
  const selected = /^(?:k8s-)?app=([\w-]+)$/.exec(flags.get('-l') ?? '')?.[1];
  const program = flags.get('-c') || (name && /^[a-z][a-z0-9-]*$/.exec(container ?? '')?.[0]) || workload || selected;
  if (!program) return null;
  return {
    program,
    ...(namespace ? { namespace } : {}),
    ...(isPod && name ? { pod: name } : name ? { workload: name } : {}),
    live: !flags.has('-p') || flags.get('-p') === 'false',
  };
}

/** A journal's tag names the process. Only a wrapper's says less than the unit that was asked for. */
export function originOfTag(tag: string, node: string | undefined, asked: LogOrigin | null): LogOrigin {
  const program = UNIT_OF_TAG.get(tag) ?? (asked && /^(?:ba)?sh$/.test(tag) ? asked.program : tag);
  return { program, ...(node && node !== 'localhost' ? { node } : {}), live: true };
}
