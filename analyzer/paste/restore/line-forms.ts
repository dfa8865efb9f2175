import { timeOfLine } from '../../logs/line.ts';
import { readCommand } from '../command.ts';
import { isElision, isFence, lineOf, withoutQuote } from '../lines.ts';
import { isLogLine } from '../read-log.ts';
import { FIRST_COLUMN } from '../tables/layouts.ts';
import { shapesFor } from '../tables/rows.ts';
import { isCommentHead } from '../ticket.ts';

/** What a line is, as far as its beginning tells. A `mark` is a fence, an elision or the head of a comment. */
export type LineForm = 'log' | 'command' | 'header' | 'row' | 'field' | 'mark';

export const HEADER_START = new RegExp(String.raw`^ *${FIRST_COLUMN}(?: {2,}[A-Z][A-Z\d_()%/. -]*| *)$`);
const DESCRIBED_EVENT = /^(?:Normal|Warning) +[A-Z]\w+ +[\d<]/;
const FIELD = /^\s*(?:- )?(?:"[^"]{1,300}"|[\w./-]{1,300}|[A-Z][\w -]{1,40}):(?:\s|$)|^\s{2,}- \S/;

export function formOf(raw: string): LineForm | null {
  const line = lineOf(withoutQuote(raw), 0, { quoted: false, collapsed: false, first: true });
  const { text } = line;
  if (isFence(line) || isElision(line) || isCommentHead(text)) return 'mark';
  if (isLogLine(line) || timeOfLine(text) !== null) return 'log';
  if (readCommand(text)) return 'command';
  if (HEADER_START.test(text)) return 'header';
  if (DESCRIBED_EVENT.test(text) || shapesFor(undefined).some((shape) => shape.endOfRow(text, 0) !== -1)) return 'row';
  if (FIELD.test(' '.repeat(line.indent) + text)) return 'field';
  return line.stamp ? 'log' : null;
}

/** How prose begins, and a piece that was cut from a line seldom does. */
export function isSentence(text: string): boolean {
  return /^[A-Z][a-z']*(?:[,.!]$|,? [a-zI`])/.test(text);
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}
