import type { Finding } from '../diagnosis/finding.ts';
import { whereIs } from '../diagnosis/wording.ts';
import { refKey } from '../manifests/refs.ts';
import { cutAround } from '../text/excerpt.ts';
import { counted, shortened } from '../text/words.ts';
import type { Pin, PinTarget } from './casework.ts';

/** `text` and `title` are also the limits of a case file. */
export const PIN_LIMITS = { lines: 2000, line: 50_000, text: 100_000, title: 2000 };

const QUOTED_EVIDENCE = 400;
const CUT = 'This is too long for one pin, which leaves out ';

export const PIN_KINDS: Record<PinTarget['kind'], string> = {
  finding: 'Finding',
  lines: 'Lines',
  object: 'Object',
  diff: 'Diff',
  answer: 'Answer',
};

/** Equal for two pins of the same thing. */
export function pinKey(target: PinTarget): string {
  switch (target.kind) {
    case 'finding':
      return `finding ${target.findingId}`;
    case 'lines':
      return `lines ${target.firstLine} ${target.lastLine} ${target.source}`;
    case 'object':
      return `object ${refKey(target.ref)} ${target.field?.join() ?? ''}`;
    case 'diff':
      return `diff ${target.otherSnapshotId ?? ''} ${target.title}`;
    case 'answer':
      return `answer ${target.title}`;
  }
}

export function quoteFinding({ evidence }: Finding): string {
  return evidence
    .slice(0, 3)
    .map((piece) => `${whereIs(piece)}\n${cutAround(piece.text, piece.highlight, QUOTED_EVIDENCE).text}`)
    .join('\n\n');
}

/** Cuts masked text down to what a pin keeps, and ends it with what was left out. `total` counts lines that were not read. */
export function quotation(lines: string[], total = lines.length): string {
  const kept: string[] = [];
  let room = PIN_LIMITS.text - 200;
  for (const line of lines.slice(0, PIN_LIMITS.lines).map((line) => shortened(line, PIN_LIMITS.line))) {
    if ((room -= line.length + 1) < 0) break;
    kept.push(line);
  }
  // A file's lines are shortened as they are read, and masking may then take some more off.
  const long = kept.filter((line) => line.length > PIN_LIMITS.line / 2 && line.endsWith('…')).length;
  const lost = [
    total > kept.length && counted(total - kept.length, 'more line'),
    long > 0 && `the end of ${counted(long, 'long line')}`,
  ].filter(Boolean);
  return [...kept, ...(lost.length > 0 ? [`… ${CUT}${lost.join(' and ')}.`] : [])].join('\n');
}

/** The sentence that says what a pin lacks, or null if it is whole. */
export function cutOf({ text }: Pick<Pin, 'text'>): string | null {
  const last = text.slice(text.lastIndexOf('\n') + 1);
  return last.startsWith(`… ${CUT}`) ? last.slice(2) : null;
}
