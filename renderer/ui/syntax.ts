import Prism from 'prismjs';
import 'prismjs/components/prism-bash.js';
import 'prismjs/components/prism-ini.js';
import 'prismjs/components/prism-json.js';
import 'prismjs/components/prism-systemd.js';
import 'prismjs/components/prism-toml.js';
import 'prismjs/components/prism-yaml.js';
import type { WordPart } from '#analyzer/diff/line-diff.ts';
import type { Format } from '#analyzer/machine-config/terms/formats.ts';

export interface Piece {
  text: string;
  colour?: string;
  found: boolean;
}

const GRAMMARS: Partial<Record<Format, string>> = {
  json: 'json',
  yaml: 'yaml',
  toml: 'toml',
  ini: 'ini',
  env: 'ini',
  unit: 'systemd',
  shell: 'bash',
};

const COLOURS: Record<string, string> = {
  comment: 'comment',
  shebang: 'comment',
  key: 'key',
  property: 'key',
  variable: 'key',
  string: 'string',
  number: 'literal',
  boolean: 'literal',
  null: 'literal',
  keyword: 'literal',
  section: 'literal',
  table: 'literal',
};

/** Grammars can take quadratic time, and nobody reads such a line by its colours. */
const LONGEST_COLOURED = 2000;

/** Cuts each word of a line wherever its colour changes, or a match of `query` begins or ends. */
export function decorate(words: WordPart[], format: Format, query: string): { changed: boolean; pieces: Piece[] }[] {
  const line = words.map(({ text }) => text).join('');
  const colours = coloursOf(line, format);
  const found = new Set<number>();
  const [lowerLine, wanted] = [line.toLowerCase(), query.toLowerCase()];
  for (let at = wanted ? lowerLine.indexOf(wanted) : -1; at !== -1; at = lowerLine.indexOf(wanted, at + wanted.length))
    for (let i = 0; i < wanted.length; i++) found.add(at + i);

  let offset = 0;
  return words.map(({ text, changed }) => {
    const pieces: Piece[] = [];
    for (const end = offset + text.length; offset < end;) {
      const [start, colour, isFound] = [offset, colours[offset], found.has(offset)];
      while (offset < end && colours[offset] === colour && found.has(offset) === isFound) offset++;
      pieces.push({ text: line.slice(start, offset), colour, found: isFound });
    }
    return { changed, pieces };
  });
}

/** A colour for each character. Only Prism's tokens are used, never its HTML. */
function coloursOf(line: string, format: Format): (string | undefined)[] {
  const grammar = Prism.languages[GRAMMARS[format] ?? ''];
  if (!grammar || line.length > LONGEST_COLOURED) return [];
  return Prism.tokenize(line, grammar).flatMap((token) =>
    Array<string | undefined>(token.length).fill(typeof token === 'string' ? undefined : COLOURS[token.type]),
  );
}
