import { readCommand } from '../command.ts';
import { cellOf, isElision, isFence, type Line } from '../lines.ts';
import { ITEM, type Entry } from '../outline.ts';

export const YAML_KEY = String.raw`(?:[\w.$/][^\s"']{0,300}?|"[^"\n]{0,300}"|'[^'\n]{0,300}'|k:\{\S{1,300}\}):(?!\S)`;
const KEY = new RegExp(`^${YAML_KEY}`);
const DASH = /^-(?:\s+|$)/;
const AFTER_MESSAGE = /^(?:reason: |observedGeneration: |status: "?(?:True|False|Unknown))/;
const LONGEST_MESSAGE = 120;
const TOP_KEY = /^(?:apiVersion|kind|metadata|spec|status|items|data)$/;

interface YamlLines {
  entries: Entry[];
  next: number;
  hasGaps: boolean;
}

/** Where the quoted scalar that is open at `from` ends; -1 if it goes on. */
export function closingQuote(text: string, quote: string, from: number): number {
  for (let at = from; at < text.length; at++) {
    if (quote === '"' && text[at] === '\\') at++;
    else if (text[at] === quote) {
      if (quote === '"' || text[at + 1] !== quote) return at;
      at++;
    }
  }
  return -1;
}

/** Takes the lines of one YAML document, however damaged, for as long as they look like YAML. */
export function readYamlLines(lines: Line[], from: number): YamlLines {
  const entries: Entry[] = [];
  const margin = { indent: Infinity, keys: new Set<string>() };
  let [next, hasGaps, afterGap, afterBlank] = [from, false, false, false];
  let openQuote = '';
  let isLevel = true;
  for (let at = from, line = lines[at]; line && line.quoted === lines[from]?.quoted; line = lines[++at]) {
    const last = entries.at(-1);
    if (!line.text) {
      afterBlank = true;
      continue;
    }
    isLevel &&= line.indent === lines[from]?.indent;
    if (isLevel && last && endsLevelItem(lines, at)) break;
    const isDeeper = last !== undefined && line.indent > last.indent;
    const isPlain = !KEY.test(line.text) && !DASH.test(line.text);
    const inQuote = openQuote !== '' && !isDeeper && closesSoon(lines, at, openQuote);
    const inMessage = isLevel && !line.collapsed && !afterGap && last?.key === 'message' && messageGoesOn(lines, at);
    const inScalar =
      inQuote ||
      inMessage ||
      (isDeeper && last.value.text !== '' && (isPlain || openQuote !== '' || /^[|>]/.test(last.value.text)));
    if (isFence(line) || (!inScalar && (line.text === '---' || readCommand(line.text)))) break;
    if (!inScalar && isElision(line)) {
      [hasGaps, afterGap, openQuote] = [true, true, ''];
      continue;
    }
    // Mail and ticket systems wrap a long value to the margin.
    const isWrapped =
      last &&
      isPlain &&
      !afterBlank &&
      last.value.text !== '' &&
      (openQuote !== '' || (last.key === 'message' && messageGoesOn(lines, at)));
    if (last && (inScalar || isWrapped) && !(afterGap && !inScalar)) {
      for (let taken = next; taken <= at; taken++) last.more.push(lines[taken] ?? line);
      if (openQuote && closingQuote(line.text, openQuote, 0) !== -1) openQuote = '';
    } else if (line.text.startsWith('#')) continue;
    else if (!isPlain) {
      const own = entriesOf(line, afterGap);
      const key = own[0]?.key ?? '';
      if (line.indent < margin.indent) Object.assign(margin, { indent: line.indent, keys: new Set() });
      const atMargin = line.indent === margin.indent && last !== undefined;
      if (atMargin && isForeign(line, key, afterBlank, last)) break;
      if (atMargin && TOP_KEY.test(key) && margin.keys.has(key) && startsAnother(lines, at, last)) break;
      if (line.indent === margin.indent) margin.keys.add(key);
      entries.push(...own);
      const value = own.at(-1)?.value.text ?? '';
      const quote = /^["']/.exec(value)?.[0] ?? '';
      openQuote = quote && closingQuote(value, quote, 1) === -1 ? quote : '';
    } else if (line.indent <= margin.indent) break;
    [next, afterGap, afterBlank] = [at + 1, false, false];
  }
  return { entries, next, hasGaps: hasGaps || openQuote !== '' };
}

/** True if a quoted value that has lost its indentation ends further down, as opposed to being cut off. */
function closesSoon(lines: Line[], at: number, quote: string): boolean {
  const closing = lines.slice(at, at + LONGEST_MESSAGE).find(({ text }) => closingQuote(text, quote, 0) !== -1)?.text;
  return closing !== undefined && closingQuote(closing, quote, 0) === closing.length - 1;
}

/** True if the line stands between a condition's message and the field that follows it. */
function messageGoesOn(lines: Line[], at: number): boolean {
  const end = lines
    .slice(at, at + LONGEST_MESSAGE)
    .findIndex(
      (line) => AFTER_MESSAGE.test(line.text) || /^(?:- last|message:|type:)/.test(line.text) || isElision(line),
    );
  return end > 0 && AFTER_MESSAGE.test(lines[at + end]?.text ?? '');
}

/** Without indentation, the items of a list are read as documents of their own. */
function endsLevelItem(lines: Line[], at: number): boolean {
  const [first = '', second = '', third = ''] = lines.slice(at, at + 3).map(({ text }) => text);
  if (/^kind: \w*List$/.test(first)) return true;
  const isLevel = lines[at + 1]?.indent === lines[at]?.indent;
  return isLevel && first.startsWith('- apiVersion:') && second.startsWith('kind:') && third === 'metadata:';
}

/** Prose has colons and dashes too. */
function isForeign(line: Line, key: string, afterBlank: boolean, last: Entry): boolean {
  if (key === ITEM) return afterBlank && last.value.text !== '' && !KEY.test(line.text.slice(2));
  return (/^[A-Z][a-z]+$/.test(key) && !line.collapsed) || (afterBlank && /^(?:error|info|warning|note)$/.test(key));
}

/** In text without indentation these keys also occur inside an object. */
function startsAnother(lines: Line[], at: number, last: Entry): boolean {
  const isIndented = last.line.indent > (lines[at]?.indent ?? 0);
  const [first = '', second = '', third = ''] = lines.slice(at, at + 3).map(({ text }) => text);
  return isIndented || (first.startsWith('apiVersion:') && second.startsWith('kind:') && third === 'metadata:');
}

function entriesOf(line: Line, afterGap: boolean): Entry[] {
  const entry = (key: string, column: number, valueAt: number): Entry => ({
    key,
    value: cellOf(line, valueAt),
    indent: line.indent + column,
    line,
    more: [],
    afterGap,
    children: [],
  });
  const dash = DASH.exec(line.text)?.[0].length ?? 0;
  const key = KEY.exec(line.text.slice(dash))?.[0];
  if (!key) return [entry(ITEM, 0, dash)];
  const field = entry(key.slice(0, -1).replace(/^(["'])(.*)\1$/, '$2'), dash, dash + key.length);
  if (/^(?:\.\.\.|\[\.\.\.\]|#.*)$/.test(field.value.text)) field.value = cellOf(line, line.text.length);
  return dash > 0 ? [entry(ITEM, 0, line.text.length), field] : [field];
}
