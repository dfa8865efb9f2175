import { formatBytes } from '#analyzer/text/words.ts';

/** Each is several times what real cases bring. docs/inputs.md states them. */
export const LIMITS = {
  unpackedBytes: 256e9,
  files: 2_000_000,
  /** Logs compress 10 to 30 times; gzip reaches 1,030 on nothing but zeros. */
  expansion: 800,
  /** A small file may expand by any ratio, up to this size. */
  freeExpansionBytes: 500e6,
  nesting: 8,
  /** A mail or an Office file is parsed in memory, and HTML or Word's XML takes many times its size there. */
  documentBytes: 150e6,
  markupBytes: 32e6,
  /** Text is searched for tables and other output up to these: in one file, in all, and in so many files. */
  pasteBytes: 8 << 20,
  allPasteBytes: 24 << 20,
  pastes: 200,
};

export type Limits = typeof LIMITS;

/** Counts what an import has read and made, and refuses it once that is more than any real case needs. */
export class Budget {
  readonly limits: Limits;
  bytesRead = 0;
  private bytesUnpacked = 0;
  private files = 0;

  constructor(limits: Limits) {
    this.limits = limits;
  }

  countFile(path: string): void {
    if (++this.files > this.limits.files)
      refuse(path, `there are more than ${this.limits.files.toLocaleString('en-US')} files`);
  }

  countUnpacked(path: string, bytes: number): void {
    const { unpackedBytes, expansion, freeExpansionBytes } = this.limits;
    this.bytesUnpacked += bytes;
    if (this.bytesUnpacked > unpackedBytes)
      refuse(path, `the input unpacks to more than ${formatBytes(unpackedBytes)}`);
    if (this.bytesUnpacked > Math.max(freeExpansionBytes, this.bytesRead * expansion)) {
      refuse(path, `the input expands more than ${expansion} times, like a decompression bomb`);
    }
  }
}

function refuse(path: string, reason: string): never {
  throw new Error(
    `Nothing was imported: ${reason}. The limit was reached in ${path}. Unpack the parts that you need, and import those.`,
  );
}
