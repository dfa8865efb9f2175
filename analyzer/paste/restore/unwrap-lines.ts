import type { TextRange } from '../../text/range.ts';
import { withoutQuote } from '../lines.ts';
import type { Edit } from './clean.ts';
import { guessWrapping } from './guess-wrapping.ts';
import { indentOf, isSentence } from './line-forms.ts';

/** A line without its break. */
interface Piece extends TextRange {
  text: string;
}

/** Takes out the line breaks that a terminal or a mail client put into output, at whatever width. */
export function unwrappingEdits(text: string): Edit[] {
  const lines = text.split('\n');
  // Some consoles fill every line with spaces up to the margin, which then tells nothing.
  const isPadded = 2 * lines.filter((line) => line.endsWith(' ') || line.endsWith(' \r')).length > lines.length;
  let start = 0;
  const pieces = lines.map((line): Piece => {
    const shown = isPadded ? line.trimEnd() : line.replace(/\r+$/, '');
    const piece = { start, end: start + shown.length, text: shown };
    start += line.length + 1;
    return piece;
  });
  const whole = editsIn(pieces);
  // In a ticket, each piece of output came from a terminal of its own.
  const apart = sectionsOf(pieces).flatMap((section) => editsIn(withoutMargin(section)));
  return apart.length >= whole.length ? apart : whole;
}

function editsIn(pieces: Piece[]): Edit[] {
  const breaks = guessWrapping(pieces.map(({ text }) => text))?.breaks ?? [];
  return [...breaks].flatMap(([at, spaces]) => {
    const [piece, next] = [pieces[at], pieces[at + 1]];
    return piece && next ? { start: piece.end, end: next.start, text: ' '.repeat(spaces) } : [];
  });
}

/** The stretches between fences, paragraphs of prose and changes of quoting. */
function sectionsOf(pieces: Piece[]): Piece[][] {
  const sections: Piece[][] = [[]];
  let [depth, afterBreak] = [0, true];
  for (const piece of pieces) {
    const text = withoutQuote(piece.text);
    const own = piece.text.slice(0, piece.text.length - text.length).split('>').length;
    const divides: boolean = /^\s*(?:```|~~~|\{(?:code|noformat))/.test(text) || (afterBreak && isSentence(text));
    if (divides || own !== depth) sections.push([]);
    if (!divides) sections.at(-1)?.push({ ...piece, text, start: piece.end - text.length });
    [depth, afterBreak] = [own, divides || text.trim() === ''];
  }
  return sections.filter(({ length }) => length > 1 && length < pieces.length + Number(depth > 1));
}

function withoutMargin(pieces: Piece[]): Piece[] {
  const margin = pieces.reduce((least, { text }) => (text.trim() ? Math.min(least, indentOf(text)) : least), Infinity);
  return pieces.map(({ text, start, end }) => ({
    text: text.slice(margin),
    start: Math.min(end, start + margin),
    end,
  }));
}
