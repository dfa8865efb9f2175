import type { FileLine } from '../logs/hosts.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { splitLines } from '../text/decode.ts';

/** Something that a host's file says, and the line that says it. */
export type Stated<Value> = Value & { source: string; line: number };

/** The files that were taken from one host, by one collector or several. */
export class HostFiles {
  private readonly reader: SnapshotReader;
  private readonly folders: string[];

  constructor(reader: SnapshotReader, folders: string[]) {
    this.reader = reader;
    this.folders = folders;
  }

  /**
   * The lines of the first of these files in which one fits `sign`, or null. A command that failed leaves its error
   * where its output should be, which must not pass for an empty answer.
   */
  lines(names: string[], sign: RegExp): FileLine[] | null {
    for (const source of this.folders.flatMap((folder) => names.map((name) => folder + name))) {
      const lines = splitLines(this.reader.readText(source) ?? '').map((text, at) => ({ source, line: at + 1, text }));
      if (lines.some(({ text }) => sign.test(text))) return lines;
    }
    return null;
  }

  /** The first group of a pattern, in the first file that has it. */
  value(names: string[], pattern: RegExp): Stated<{ text: string }> | null {
    const [found] = matches(this.lines(names, pattern) ?? [], pattern);
    return found ? { source: found.source, line: found.line, text: (found.groups[0] ?? '').trim() } : null;
  }

  /** The files whose paths within the host's folder fit a pattern. */
  named(pattern: RegExp): string[] {
    return this.reader
      .files()
      .flatMap(({ source }) =>
        this.folders.flatMap((folder) => (source.startsWith(folder) ? source.slice(folder.length) : [])),
      )
      .filter((name) => pattern.test(name));
  }
}

export function matches(lines: FileLine[], pattern: RegExp): Stated<{ groups: (string | undefined)[] }>[] {
  return lines.flatMap(({ source, line, text }) => {
    const found = pattern.exec(text);
    return found ? [{ source, line, groups: found.slice(1) }] : [];
  });
}
