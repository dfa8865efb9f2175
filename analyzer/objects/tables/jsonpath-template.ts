import { follow, formatValue, parseJsonPath, type JsonPath } from './jsonpath.ts';

/** The argument of `-o jsonpath`: text, `{paths}`, `{"quoted text"}` and `{range path}…{end}`. */
export type Template = (string | { path: JsonPath; fromRoot: boolean; repeated?: Template })[];

const PIECE = /\{((?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^{}"'])*)\}|[^{]+|\{/gs;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };

export function parseTemplate(text: string): Template {
  const whole: Template = [];
  const open = [whole];
  for (const [piece, braced] of text.matchAll(PIECE)) {
    if (piece === '{') throw new Error(`"${text}" has a brace or a quote that is not closed`);
    const current = open.at(-1) ?? whole;
    const action = braced?.trim();
    if (action === undefined) current.push(piece);
    else if (/^(["']).*\1$/s.test(action))
      current.push(action.slice(1, -1).replace(/\\(.)/g, (_, letter: string) => ESCAPES[letter] ?? letter));
    else if (action === 'end') {
      if (open.pop() === whole) throw new Error(`"${text}" has an {end} without a {range}`);
    } else {
      const source = action.replace(/^range\b\s*/, '');
      const repeated: Template | undefined = source === action ? undefined : [];
      current.push({ path: parseJsonPath(source), fromRoot: source.startsWith('$'), repeated });
      if (repeated) open.push(repeated);
    }
  }
  return whole;
}

export function fillTemplate(template: Template, root: unknown, current = root): string {
  return template
    .map((part) => {
      if (typeof part === 'string') return part;
      const { path, fromRoot, repeated } = part;
      const values = follow(path, fromRoot ? root : current);
      return repeated
        ? values.map((value) => fillTemplate(repeated, root, value)).join('')
        : values.map(formatValue).join(' ');
    })
    .join('');
}
