import { counted, listed } from '../text/words.ts';

/** What a case file has added to the case that it came from, or changed in it. */
export interface Gains {
  snapshots: number;
  pins: number;
  verdicts: number;
  edits: number;
  fields: number;
  notes: boolean;
  conclusion: boolean;
  /** What both sides changed, and of which their version is in the notes. */
  conflicts: string[];
}

export function describeGains({
  snapshots,
  pins,
  verdicts,
  edits,
  fields,
  notes,
  conclusion,
  conflicts,
}: Gains): string {
  const some = (count: number, noun: string, plural?: string): string[] =>
    count > 0 ? [counted(count, noun, plural)] : [];
  const brought = [
    ...some(snapshots, 'snapshot'),
    ...(conclusion ? ['its conclusion'] : []),
    ...some(verdicts, 'verdict'),
    ...some(pins, 'pin'),
    ...some(edits, 'edited summary', 'edited summaries'),
    ...some(fields, 'changed field'),
    ...(notes ? ['text for the notes'] : []),
  ];
  const both = ` Both sides changed ${listed(conflicts)}: yours stands, and theirs is at the end of the notes.`;
  return `It brought ${listed(brought)}.${conflicts.length > 0 ? both : ''}`;
}
