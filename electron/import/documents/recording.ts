import { stripVTControlCharacters } from 'node:util';
import { decodeText } from '#analyzer/text/decode.ts';
import { numberAt } from '#analyzer/text/json.ts';
import { DamageError, textOf, type ByteStream } from '../byte-stream.ts';
import type { DocumentReader } from './document.ts';
import { play } from './terminal.ts';

const SEARCHED_FOR_WIDTH = 1 << 19;
/** At the right margin a shell prints a space, or the next character, and returns to write over it. */
const TYPED_TO_MARGIN = /(?:^|\r)([^\r]{0,200}?[$#%>] [^\r]{20,1000})(?: \r(?=[^\r])|([^\r])\r\2)/;
// eslint-disable-next-line no-control-regex -- this is what a terminal is sent
const TITLE_OR_BELL = /\x1b\][^\x07]{0,300}\x07|\x07/g;

/** What PuTTY or script(1) logged of a session. */
export const readSession: DocumentReader = async (input) => {
  const head = decodeText(await input.peek(SEARCHED_FOR_WIDTH));
  const [, cols, rows] = /^Script started .*COLUMNS="(\d+)" LINES="(\d+)"/.exec(head) ?? [];
  return { text: play(textOf(input), { cols: Number(cols) || widthByTyping(head), rows: Number(rows) || null }) };
};

/** A command that is edited across the margin comes out right only at the terminal's own width. */
function widthByTyping(recording: string): number | null {
  for (const line of recording.split('\n')) {
    const typed = TYPED_TO_MARGIN.exec(stripVTControlCharacters(line.replace(TITLE_OR_BELL, '')))?.[1];
    if (typed) return typed.length - 2 * (typed.split('\b').length - 1);
  }
  return null;
}

/** asciinema's formats 2 and 3: a header, and an event on each line. */
export const readCast: DocumentReader = async (input) => {
  const lines = linesOf(input);
  const header = valueOf((await lines.next()).value ?? '');
  const cols = numberAt(header, 'width') ?? numberAt(header, 'term', 'cols');
  const rows = numberAt(header, 'height') ?? numberAt(header, 'term', 'rows');
  return { text: play(outputOf(lines), { cols, rows }) };
};

/** Keystrokes are left out: they hold the passwords that the screen did not show. */
async function* outputOf(lines: AsyncIterable<string>): AsyncGenerator<string> {
  let unreadable = 0;
  for await (const line of lines) {
    const event = valueOf(line);
    if (!Array.isArray(event)) unreadable += Number(/^\s*[^\s#]/.test(line));
    else if (event[1] === 'o' && typeof event[2] === 'string') yield event[2];
  }
  if (unreadable > 0) throw new DamageError('some of its events are cut short or corrupt');
}

async function* linesOf(input: ByteStream): AsyncGenerator<string, void> {
  let begun = '';
  for await (const text of textOf(input)) {
    const [first = '', ...others] = text.split('\n');
    const lines = [begun + first, ...others];
    begun = lines.pop() ?? '';
    yield* lines;
  }
  yield begun;
}

function valueOf(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
