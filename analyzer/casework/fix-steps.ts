import { outageOf } from '../diagnosis/gate/takes-down.ts';
import { capitalised } from '../text/words.ts';
import type { ConclusionTexts, Step } from './conclusion.ts';

const PROGRAMS = 'oc|kubectl|ssh|sudo|systemctl|crictl|podman|etcdctl|rpm-ostree|openshift-install|rm|mv';
const COMMAND_LINE = new RegExp(String.raw`^(?:\s*\$ | {4}|\t|\s*(?:${PROGRAMS}) )`);
const COMMAND_IN_PROSE = new RegExp(String.raw`\b(?:${PROGRAMS}) .*`, 'g');
const HERE_DOCUMENT = /<<-? ?["']?(\w+)/;
const ITEM = /^\s*(?:\d{1,2}[.)]|[-*]) +/;
const PROHIBITION = /^(?:do not|don['’]t|never) (?!forget)(?!.*(?:[.;] |, (?:but|instead|just) ))/i;
const DESTROYS =
  /\b(?:delet(?:e|ing)|rm|wipe|erase|purge|(?:re)?format|force|reinstall|restart|reset|kill|evict|roll ?back|finalizers?|scale (?:\S+ ){0,3}(?:down|to (?:0|zero))|replicas=0|mkfs|xfs_repair|fsck|dd|cluster-admin|disable|turn off)\b|\bremove (?:\S+ ){0,3}(?:pv|pvc|volume|claim|namespace|project|disk|data|director|crd)/i;

/** Each paragraph or numbered item is a step, and the lines of commands below it are its command. */
export function stepsOfFix({ fix, risk }: Pick<ConclusionTexts, 'fix' | 'risk'>): Step[] {
  const parts: { prose: string[]; commands: string[] }[] = [];
  const begin = (): (typeof parts)[number] => parts[parts.push({ prose: [], commands: [] }) - 1] as (typeof parts)[0];
  let [closer, isContinued, followsGap] = ['', false, true];
  for (const line of fix.split('\n')) {
    const last = parts.at(-1);
    if (line.trim().startsWith('```')) closer = closer ? '' : '```';
    else if (closer || isContinued) {
      (last ?? begin()).commands.push(line);
      if (line.trim() === closer) closer = '';
    } else if (COMMAND_LINE.test(line) && line.trim()) {
      (last ?? begin()).commands.push(line.replace(/^(?:\s*\$ | {4}|\t| {1,3}(?=\S))/, ''));
      closer = HERE_DOCUMENT.exec(line)?.[1] ?? '';
    } else if (line.trim()) {
      const continues = last && !followsGap && last.commands.length === 0 && !ITEM.test(line);
      (continues ? last : begin()).prose.push(line.replace(ITEM, '').trim());
    }
    [isContinued, followsGap] = [line.endsWith('\\'), line.trim() === ''];
  }
  return parts.map(({ prose, commands }): Step => {
    const step = { text: prose.join(' ') || 'Run this.', command: commands.join('\n') || null, conditions: [] };
    if (!step.command && PROHIBITION.test(step.text))
      return { ...step, risk: 'do-not', text: capitalised(step.text.replace(PROHIBITION, '')) };
    return { ...step, risk: risk ?? riskOfWords(step) };
  });
}

/** Also those that stand within its sentences. */
export function commandsIn({ text, command }: Pick<Step, 'text' | 'command'>): string {
  return [command ?? '', ...(text.match(COMMAND_IN_PROSE) ?? [])].join('\n').trim();
}

function riskOfWords(step: Pick<Step, 'text' | 'command'>): Step['risk'] {
  const outage = outageOf({ text: step.text, command: commandsIn(step), risk: 'low', preconditions: [] });
  return outage || DESTROYS.test(`${step.text}\n${step.command ?? ''}`) ? 'high' : 'low';
}
