import { once } from 'node:events';
import { styleText } from 'node:util';
import { alignedRows, withVisibleControls } from '#analyzer/text/words.ts';

type Style = Parameters<typeof styleText>[0];

/** One write for this much text: few enough calls to be quick, and little enough to hold in memory. */
const CHUNK = 1 << 16;

// With `2>&1 | head`, a warning can find the reader gone too. The results decide the exit status.
process.stderr.on('error', () => {});

/** Never in a pipe or a file, whatever FORCE_COLOR says. */
export function usesColour(): boolean {
  return process.stdout.isTTY && process.stdout.hasColors();
}

/** A screen may be shared or recorded, while a pipe or a file must get the exact text. */
export function masksSecrets({ showSecrets }: { showSecrets?: boolean }): boolean {
  return process.stdout.isTTY && !showSecrets;
}

/** Customer text may hold escape sequences, so all text is made harmless first and coloured afterwards. */
export function styled(style: Style, text: string): string {
  return usesColour() ? styleText(style, plain(text), { validateStream: false }) : plain(text);
}

export function plain(text: string): string {
  return withVisibleControls(text);
}

/** For a name or a path, in which a line break could pass for another line of output. */
export function plainLine(text: string): string {
  return plain(text).replaceAll('\n', '\\u000a');
}

/** Prints lines that went through `plain` or `styled`. */
export function printLines(lines: string[]): void {
  for (const chunk of chunksOf(lines)) process.stdout.write(chunk);
}

/** Like `printLines`, for output of any size: it takes lines no faster than the reader does. */
export async function streamLines(lines: Iterable<string>): Promise<void> {
  for (const chunk of chunksOf(lines)) {
    // The wait also lets the error of a closed pipe through, which ends the process.
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
  }
}

function* chunksOf(lines: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk) yield chunk;
}

function jsonText(value: unknown): string {
  // JSON.stringify leaves C1 controls raw; their visible form is also their JSON escape.
  return `${withVisibleControls(JSON.stringify(value, null, 2))}\n`;
}

export function printJson(value: unknown): void {
  process.stdout.write(jsonText(value));
}

export function printTable(rows: string[][]): void {
  printLines(alignedRows(rows));
}

/** Progress, warnings and errors go to standard error, which leaves standard output to results. */
export function tell(message: string): void {
  process.stderr.write(`${plain(message)}\n`);
}

/** Overwrites one line of a terminal. An empty text clears it. */
export function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${plainLine(text)}`);
}
