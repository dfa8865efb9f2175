import { textOf } from '../byte-stream.ts';
import type { DocumentReader } from './document.ts';

const LONGEST_EVENT = 16 << 20;
/** A string ends with its line at the latest, so that an event that was cut short spoils no other. */
const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?`;
const STRING_OR_BRACE = new RegExp(`${STRING}|[{}]`, 'g');
const STRING_OR_SPACE = new RegExp(String.raw`(${STRING})|\s+`, 'g');

/** Audit events that are indented, or in a list, put back on a line each. Text between them is kept. */
export const readAuditEvents: DocumentReader = (input) => {
  async function* lines(): AsyncGenerator<string> {
    let rest = '';
    for await (const piece of textOf(input)) {
      const text = rest + piece;
      let [printed, done] = ['', 0];
      for (const [start, end] of objectsIn(text)) {
        printed += `${between(text.slice(done, start))}${text.slice(start, end).replace(STRING_OR_SPACE, '$1')}\n`;
        done = end;
      }
      rest = text.slice(done);
      if (rest.length > LONGEST_EVENT) [printed, rest] = [printed + rest, ''];
      yield printed;
    }
    yield between(/^[\s,[]*\{/.test(rest) ? rest.replace(STRING_OR_SPACE, '$1') : rest);
  }
  return { text: lines() };
};

function* objectsIn(text: string): Generator<[start: number, end: number]> {
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACE)) {
    // Only an event begins at the margin, so the one before it was cut short.
    if (token === '{' && depth > 0 && text[index - 1] === '\n') {
      yield [start, index];
      depth = 0;
    }
    if (token === '{' && depth++ === 0) start = index;
    else if (token === '}' && depth > 0 && --depth === 0) yield [start, index + 1];
  }
}

function between(text: string): string {
  const said = text.replace(/^[\s,[\]]*[\s,]|```\w*/g, '').trim();
  return /\w/.test(said) ? `${said.replace(/\s+\[$/, '')}\n` : '';
}
