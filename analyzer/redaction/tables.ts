import type { Stretch } from './mark.ts';
import { isSecretValue, kindOfName, type NameKind } from './secret-names.ts';
import { looksGenerated } from './word-shapes.ts';

/** The cells of Markdown, Jira and SQL clients, of tabs, of aligned columns, and of CSV. */
const LAYOUTS: [sign: RegExp, cell: RegExp][] = [
  [/\|/, /[^|\s](?:[^|]*[^|\s])?/g],
  [/\S\t/, /[^\t\r]+/g],
  [/\S {2}/, /\S+(?: \S+)*/g],
  // A sentence has commas too, but more words between them.
  [/^(?!.*(?: [^\s,;]+){3}).*[,;]/, /[^,;\s"](?:[^,;"\r]*[^,;\s"])?/g],
];
const TELLING_HEADING = /pass|pw|token|secret|key|cred/i;
const HEADING = /^\**[a-z][a-z\d _/().-]{0,30}\**$/i;
const LONGEST_ROW = 500;

interface Header {
  cell: RegExp;
  kinds: (NameKind | null)[];
}

/** The cells under a heading such as "Password", and beside one in a table of two columns. */
export function* tableValues(text: string): Generator<Stretch> {
  let header: Header | undefined;
  let offset = 0;
  for (const line of text.split('\n')) {
    const start = offset;
    offset += line.length + 1;
    if (header && /^[\s|+:=-]+$/.test(line) && line.trim() !== '') continue;
    const isRow = line.length <= LONGEST_ROW;
    const cells = header && isRow ? [...line.matchAll(header.cell)] : [];
    if (header && cells.length === header.kinds.length) {
      for (const [column, { 0: value, index }] of cells.entries()) {
        const kind = header.kinds[column];
        if (kind && !/ /.test(value) && isSecretValue(kind, value))
          yield { start: start + index, end: start + index + value.length, doubtful: true };
      }
      continue;
    }
    header = undefined;
    const cell = isRow && TELLING_HEADING.test(line) && LAYOUTS.find(([sign]) => sign.test(line))?.[1];
    if (!cell) continue;
    const titles = [...line.matchAll(cell)];
    const kinds = titles.map(([title]) =>
      HEADING.test(title) && title.split(' ').length <= 3 ? kindOfName(title) : null,
    );
    const isHeader = titles.length > 1 && titles.every(([title]) => HEADING.test(title) && !looksGenerated(title));
    if (isHeader && kinds.some(Boolean)) header = { cell, kinds };
    const [, beside] = titles;
    if (titles.length === 2 && beside && (kinds[0] === 'password' || kinds[0] === 'token') && looksGenerated(beside[0]))
      yield { start: start + beside.index, end: start + beside.index + beside[0].length, doubtful: true };
  }
}
