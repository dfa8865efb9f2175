export const MASK = '<masked>';

/** Is told each value that masking hides. It is `doubtful` where a harmless word or a name could stand as well. */
export type SecretSink = (value: string, doubtful: boolean) => void;

export const IGNORE: SecretSink = () => {};

/** Where a secret stands in a text. It never holds a line break. */
export interface Stretch {
  start: number;
  end: number;
  doubtful?: boolean;
}

export function hideStretches(text: string, stretches: Iterable<Stretch>, sink: SecretSink): string {
  let [result, done] = ['', 0];
  for (const { start, end, doubtful = false } of [...stretches].sort((a, b) => a.start - b.start)) {
    if (end <= done || end <= start) continue;
    sink(text.slice(start, end), doubtful);
    if (start >= done) result += text.slice(done, start) + MASK;
    done = end;
  }
  return result + text.slice(done);
}

/** Hides every line that says anything, and keeps the indentation. */
export function maskLines(text: string): string {
  return text.replace(/\S(?:.*\S)?/g, MASK);
}

/** The match of a sticky pattern at a position. */
export function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

/** The line up to a position. The reach is short, so that a line of megabytes is not read again for each word. */
export function lineBefore(text: string, position: number, reach = 160): string {
  const before = text.slice(Math.max(0, position - reach), position);
  return before.slice(before.lastIndexOf('\n') + 1);
}

/** A pattern for any of these words, which are given apart by white space. */
export function oneOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join('|')})`;
}
