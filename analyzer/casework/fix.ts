import { remediesOf } from '../diagnosis/advice.ts';
import type { Context } from '../diagnosis/context.ts';
import type { Remedy } from '../diagnosis/finding.ts';
import type { Subject } from '../diagnosis/gate/reach.ts';
import type { Cluster } from '../objects/cluster.ts';
import type { Step } from './conclusion.ts';
import { commandsIn } from './fix-steps.ts';

/** Puts steps through the gate that every remedy passes. Their words and commands stay exactly as they are. */
export function gatedSteps(steps: Step[], context: Context): Remedy[] {
  const remedies = steps.flatMap((step) => {
    const { text, risk, conditions } = step;
    const rule = { text, risk, command: commandsIn(step), preconditions: conditions.map((each) => ({ text: each })) };
    const observations = subjectsOf(`${text}\n${step.command ?? ''}`, context.cluster);
    const signature = { area: '', remedies: [rule] };
    return remediesOf({ signature, observations }, { values: {}, plural: false }, context).map((remedy, at, all) => {
      // The gate may put a step of its own first.
      if (at < all.length - 1) return remedy;
      const checked = remedy.preconditions.slice(conditions.length);
      const unchecked = remedy.preconditions
        .slice(0, conditions.length)
        .filter((own) => !checked.some((other) => other.text.includes(own.text)));
      const command = remedy.risk === 'do-not' ? null : step.command;
      return { ...remedy, text, command, preconditions: [...unchecked, ...checked] };
    });
  });
  return remedies.filter((remedy, at) => at === remedies.findIndex((other) => isSameStep(other, remedy)));
}

export function isSameStep(a: Pick<Step, 'text' | 'command'>, b: Pick<Step, 'text' | 'command'>): boolean {
  return a.text === b.text && (a.command === b.command || a.command === null || b.command === null);
}

/** The nodes that a step names. With none, the gate takes it that any master may be meant. */
function subjectsOf(text: string, { nodes }: Cluster): Subject[] {
  const words = text.match(/[\w.-]*\w/g) ?? [];
  const isNameOf = (word: string, name: string): boolean =>
    word === name || (/\d/.test(word) && word.includes('-') && `-${name.split('.')[0]}`.endsWith(`-${word}`));
  const named = nodes.filter(({ name }) => words.some((word) => isNameOf(word, name)));
  const rest = words.filter((word) => !named.some(({ name }) => isNameOf(word, name))).join(' ');
  const speaksOfOthers = /master|control.plane|\b(?:nodes|hosts|machines)\b/i.test(rest);
  return speaksOfOthers ? [] : named.map(({ name }) => ({ values: { node: name }, evidence: [] }));
}
