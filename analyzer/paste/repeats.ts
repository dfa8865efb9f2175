import type { Line } from './lines.ts';
import type { Output } from './output.ts';

const wordsOf = (line: Line): string[] => line.text.split(/\s+/);

/** Tells output that a reply quotes from earlier in the text. Ask in the order of the text. */
export class Repeats {
  private readonly lines: Line[];
  private readonly seenLines = new Set<string>();
  private readonly seenWords = new Set<string>();
  private readonly firstUnquoted: number;
  private learnt = 0;

  constructor(lines: Line[]) {
    this.lines = lines;
    this.firstUnquoted = lines.findIndex((line) => line.text && !line.quoted);
  }

  isRepeat(output: Output, from: number, to: number): boolean {
    // Where everything is quoted, the quoting is only how it was pasted.
    if (!this.lines[from]?.quoted || this.firstUnquoted === -1 || this.firstUnquoted > from) return false;
    for (const line of this.lines.slice(this.learnt, from)) {
      const words = wordsOf(line);
      this.seenLines.add(words.join(' '));
      for (const word of words) this.seenWords.add(word);
    }
    this.learnt = from;
    const own = this.lines.slice(from, to).filter((line) => line.text && !/^\W+$/.test(line.text));
    // Quoting wraps long lines, even inside a path. A row's words say little, but other output has times and IDs.
    if (output.form === 'table') return own.every((line) => this.seenLines.has(wordsOf(line).join(' ')));
    const marks = own.flatMap(wordsOf).filter((word) => /\d\d:\d\d:\d\d|^[\da-f-]{8,}$/.test(word));
    return marks.length > 0
      ? marks.every((mark) => this.seenWords.has(mark))
      : own.every((line) => this.seenLines.has(wordsOf(line).join(' ')));
  }
}
