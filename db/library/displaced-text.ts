import type { Conclusion } from '#analyzer/casework/conclusion.ts';
import type { Connection } from '../sqlite.ts';

/** Where two rows meet and only one can stand, what was typed in the other goes into the case's notes. */

export type Row = Record<string, string | number | null>;

export type ConclusionWords = Pick<Conclusion, 'title' | 'explanation' | 'fix' | 'prevention'>;

const TYPED_COLUMNS: Record<string, string[]> = {
  cases: ['title', 'customer', 'number', 'resolution', 'notes'],
  conclusions: ['title', 'explanation', 'fix', 'prevention'],
  pins: ['comment'],
  verdicts: ['reason'],
};

/** The paragraphs that were typed in `loser`, and that `winner` lacks. */
export function displacedText(table: string, loser: Row, winner: Row = {}): string[] {
  const kept = typedIn(table, winner).join('\n');
  return typedIn(table, loser)
    .flatMap((text) => text.split(/\n{2,}/))
    .filter((paragraph) => !kept.includes(paragraph.trim()));
}

export function displacedConclusion(loser: ConclusionWords, winner: ConclusionWords | null): string[] {
  const rowOf = ({ title, explanation, fix, prevention }: ConclusionWords): Row => ({
    title,
    explanation,
    fix,
    prevention,
  });
  return displacedText('conclusions', rowOf(loser), winner ? rowOf(winner) : {});
}

export function keepInNotes(db: Connection, caseId: number, heading: string, paragraphs: string[]): void {
  const notes = db.prepare<[number], string>('SELECT notes FROM cases WHERE id = ?').pluck().get(caseId) ?? '';
  const missing = [...new Set(paragraphs)].filter((paragraph) => !notes.includes(paragraph.trim()));
  if (missing.length === 0) return;
  const text = [notes.trimEnd(), `## ${heading}`, ...missing].filter(Boolean).join('\n\n');
  db.prepare('UPDATE cases SET notes = ? WHERE id = ?').run(text, caseId);
}

function typedIn(table: string, row: Row): string[] {
  if (table === 'summary_edits') return editedSections(String(row.json ?? 'null'));
  return (TYPED_COLUMNS[table] ?? []).map((column) => row[column]).filter((value) => typeof value === 'string');
}

function editedSections(json: string): string[] {
  const texts: string[] = [];
  try {
    JSON.parse(json, (key, value: unknown) => {
      if (key === 'markdown' && typeof value === 'string') texts.push(value);
      return value;
    });
  } catch {
    return [json];
  }
  return texts;
}
