// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- every project that reaches this file needs these types
/// <reference path="./xterm-headless.d.ts" />
import xterm from '@xterm/headless/lib-headless/xterm-headless.js';

/** Where a recording does not tell its size. Lines that wrap are joined again, so it need only be wide enough. */
const USUAL_SIZE = { cols: 300, rows: 100 };
const [SMALLEST_SIDE, LARGEST_SIDE] = [10, 1000];
/** How much is played at a time. All the lines that it makes must fit in the scrollback. */
const PIECE = 16_384;
/** `clear`, `reset`, and the switch to or from the screen of `watch`, `less` or `tmux`. */
// eslint-disable-next-line no-control-regex -- this is what a terminal is sent
const WIPE = /\x1b(?:\[H\x1b\[J|\[[23]J|c|\[\?(?:1049|1047|47)[hl])/;
const PROMPTED = /^(?:\[[^\]]{1,80}\]|\S{0,80})[$#%] \S/;
const [DROP_SCROLLBACK, CLEAR_SCREEN] = ['\x1b[3J', '\x1b[H\x1b[2J'];

interface TerminalSize {
  cols: number | null;
  rows: number | null;
}

/** Plays what a terminal was sent, and gives each line as it stood when it scrolled away or was wiped. */
export async function* play(output: AsyncIterable<string>, { cols, rows }: TerminalSize): AsyncGenerator<string> {
  const side = (stated: number | null, usual: number): number =>
    stated !== null && stated >= SMALLEST_SIDE ? Math.min(Math.round(stated), LARGEST_SIDE) : usual;
  const terminal = new xterm.Terminal({
    cols: side(cols, USUAL_SIZE.cols),
    rows: side(rows, USUAL_SIZE.rows),
    scrollback: PIECE + LARGEST_SIDE,
    convertEol: true,
    allowProposedApi: true,
    logLevel: 'off',
  });
  const { active: buffer } = terminal.buffer;

  function textOfRows(count: number): string {
    let text = '';
    for (let row = 0; row < count; row++) {
      const shown = buffer.getLine(row)?.translateToString(true) ?? '';
      // A shell that redraws a long command breaks its line itself.
      const goesOn = buffer.getLine(row + 1)?.isWrapped || (shown.length === terminal.cols && PROMPTED.test(shown));
      text += goesOn ? shown : `${shown.trimEnd()}\n`;
    }
    return text;
  }
  function wholeScreen(): string {
    const text = textOfRows(buffer.length).trimEnd();
    return text && `${text}\n`;
  }
  async function playPiece(piece: string): Promise<string> {
    let text = '';
    for (const [position, part] of piece.split(WIPE).entries()) {
      if (position > 0) text += wholeScreen();
      const preparation = (position > 0 ? CLEAR_SCREEN : '') + DROP_SCROLLBACK;
      await new Promise<void>((done) => terminal.write(preparation + part, done));
    }
    return text;
  }

  let held = '';
  try {
    for await (const text of output) {
      for (held += text; held.length > PIECE;) {
        const end = endOfPiece(held);
        yield (await playPiece(held.slice(0, end))) + textOfRows(buffer.baseY);
        held = held.slice(end);
      }
    }
  } finally {
    yield (await playPiece(held)) + wholeScreen();
    terminal.dispose();
  }
}

/** Never within an escape sequence, since each piece is preceded by one. */
function endOfPiece(text: string): number {
  const end = text.lastIndexOf('\n', PIECE) + 1 || text.lastIndexOf('\x1b', PIECE);
  return end > 0 ? end : PIECE;
}
