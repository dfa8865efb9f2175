import { WIDE } from '../../text/columns.ts';
import { isObject } from '../../text/json.ts';
import { unique } from '../../text/words.ts';
import { blocksOf, textsOf, type Summary } from '../document.ts';

/** A font of the system, for characters that the PDF's own fonts lack. */
export interface FallbackFont {
  base64: string;
  /** The PostScript name of the face, if the file holds several. */
  face: string | null;
  /** Those that it is to draw. */
  characters: string[];
}

const NOT_IN_DEJAVU = new RegExp(`[\\u0900-\\u0e7f]|${WIDE.source}`, 'gu');

export function charactersBeyondDejaVu(summary: Summary): string[] {
  return unique(textsOf(blocksOf(summary)).join('').match(NOT_IN_DEJAVU) ?? []);
}

/** Cuts each text of pdfmake's content into runs, each in the font that has its characters. */
export function withFallbacks<T>(content: T, fontOf: Map<string, string>): T {
  if (Array.isArray(content)) return content.map((item: unknown) => withFallbacks(item, fontOf)) as T;
  if (!isObject(content)) return content;
  const entries = Object.entries(content).map(([key, value]) => [key, withFallbacks(value, fontOf)] as const);
  const { text, ...style } = Object.fromEntries(entries);
  if (typeof text !== 'string' || ![...text].some((character) => fontOf.has(character)))
    return Object.fromEntries(entries) as T;
  const runs: { text: string; font?: string }[] = [];
  for (const character of text) {
    const [font, last] = [fontOf.get(character), runs.at(-1)];
    if (last && last.font === font) last.text += character;
    else runs.push({ text: character, ...(font && { font }) });
  }
  // A run within a run inherits nothing from the outer one.
  const { bold, italics, color, font, fontSize, link, decoration, preserveLeadingSpaces } = style;
  const inherited = { bold, italics, color, font, fontSize, link, decoration, preserveLeadingSpaces };
  return { ...style, text: runs.map((run) => ({ ...inherited, ...run })) } as T;
}
