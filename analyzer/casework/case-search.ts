import { STATUS_LABELS, type CaseFields } from './case-fields.ts';
import type { Conclusion } from './conclusion.ts';
import type { JudgedHeadline } from './digest.ts';

interface Searchable extends CaseFields {
  name: string;
  notes: string;
  conclusion: Conclusion | null;
  snapshots: { label: string; headline: JudgedHeadline | null }[];
}

export interface CaseMatch<Case> {
  record: Case;
  /** The passage of the conclusion, the notes or the resolution that made it match, where a list would not show why. */
  excerpt: string | null;
}

const [BEFORE, AFTER] = [40, 160];

/** Prepares the cases once, and gives a function that finds those which hold every word of a query. */
export function caseSearch<Case extends Searchable>(cases: Case[]): (query: string) => CaseMatch<Case>[] {
  const indexed = cases.map((record) => {
    const { name, number, title, customer, status, tags, snapshots, conclusion } = record;
    const found = snapshots.flatMap(({ label, headline }) => [
      label,
      headline?.version,
      headline?.clusterId,
      headline?.finding?.title,
      ...(headline?.causes.map(({ signature }) => signature) ?? []),
    ]);
    const prose = [conclusion?.explanation, conclusion?.fix, record.resolution, record.notes].join('\n');
    const facts = [name, number, title, customer, STATUS_LABELS[status], ...tags, conclusion?.title, ...found].join(
      '\n',
    );
    return { record, prose, foldedProse: prose.toLowerCase(), foldedFacts: facts.toLowerCase() };
  });
  return (query) => {
    const words = query.toLowerCase().split(/\s+/).filter(Boolean);
    return indexed.flatMap(({ record, prose, foldedProse, foldedFacts }) => {
      const places = words.filter((word) => !foldedFacts.includes(word)).map((word) => foldedProse.indexOf(word));
      const [first] = places;
      return places.includes(-1) ? [] : [{ record, excerpt: first === undefined ? null : passageAt(prose, first) }];
    });
  };
}

function passageAt(text: string, at: number): string {
  const lineStart = text.lastIndexOf('\n', at) + 1;
  const start = Math.max(lineStart, at - BEFORE);
  return (start > lineStart ? '…' : '') + (text.slice(start, at + AFTER).split('\n')[0] ?? '');
}
