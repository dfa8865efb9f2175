import { stepsInOrder, type ChainStep } from '../../diagnosis/finding.ts';
import type { Health } from '../../objects/conditions.ts';
import { counted, unique } from '../../text/words.ts';

/** One box in the picture of a chain. Each comes after the one that it follows from. */
export interface Box {
  /** "Pod", "200 Pods" */
  heading: string;
  /** The names of its objects, or a sentence. */
  lines: string[];
  state: string;
  health: Health;
  /** The position of the box that it follows from. */
  after: number | null;
}

interface ChainBox extends Box {
  /** What it stands for. */
  steps: ChainStep[];
}

const NAMED = 2;

/** Objects of one kind and state that follow from the same box share a box. */
export function boxesOf(chain: ChainStep[]): ChainBox[] {
  const groups = new Map<string, { position: number; after: number | null; steps: ChainStep[] }>();
  const positions = new Map<ChainStep | undefined, number>();
  for (const { step } of stepsInOrder(chain)) {
    const after = step.after === null ? null : (positions.get(chain[step.after]) ?? null);
    const key = [after, step.objects[0]?.group, step.objects[0]?.kind, step.state].join();
    const group = groups.get(key) ?? { position: groups.size, after, steps: [] };
    groups.set(key, group);
    group.steps.push(step);
    positions.set(step, group.position);
  }
  return [...groups.values()].map(({ after, steps }) => {
    const objects = steps.flatMap((step) => step.objects);
    const count = steps.reduce((sum, step) => sum + step.count, 0);
    const kind = objects[0]?.kind ?? '';
    const named = objects.slice(0, count > NAMED + 1 ? NAMED : count);
    const more = count > named.length ? [`and ${(count - named.length).toLocaleString('en-US')} more`] : [];
    return {
      heading: count > 1 ? counted(count, kind, pluralKind(kind)) : kind,
      lines: [...unique(named.map(({ name }) => name)), ...more],
      state: steps[0]?.state ?? '',
      health: steps[0]?.health ?? 'unknown',
      after,
      steps,
    };
  });
}

export function pluralKind(kind: string): string {
  if (/[^su]s$/.test(kind)) return kind;
  return kind.endsWith('s') ? `${kind}es` : `${kind.replace(/(?<=[^aeiou])y$/, 'ie')}s`;
}
