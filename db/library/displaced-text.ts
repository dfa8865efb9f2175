import type { Connection } from '../sqlite.ts';

/** Where two rows meet and only one can stand, what was typed in the other goes into the case's notes. */

export type Row = Record<string, string | number | null>;

const TYPED_COLUMNS = ['title', 'customer', 'number', 'resolution', 'notes', 'comment', 'reason'];

/** The paragraphs that were typed in `loser`, and that `winner` lacks. */
export function displacedText(table: string, loser: Row, winner: Row = {}): string[] {
  const kept = typedIn(table, winner).join('\n');
  return typedIn(table, loser)
    .flatMap((text) => text.split(/\n{2,}/))
    .filter((paragraph) => !kept.includes(paragraph.trim()));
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
  // A pin's title is not typed.
  const columns = TYPED_COLUMNS.filter((column) => table === 'cases' || column !== 'title');
  return columns.map((column) => row[column]).filter((value) => typeof value === 'string');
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
