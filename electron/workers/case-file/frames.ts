import { createHash } from 'node:crypto';
import { closeSync, fstatSync, fsyncSync, openSync, readSync, writeFileSync } from 'node:fs';

/** The container of a case file, as docs/internals/formats.md describes it: a header, frames, and a checksum of all before it. */

const CASE_FILE_FORMAT = 2;
export const FRAMES = { case: 'C', block: 'B', spans: 'S', files: 'F', endOfStore: 'R' } as const;
export type FrameType = (typeof FRAMES)[keyof typeof FRAMES];

export const CASE_FILE_MAGIC = Buffer.from('Casebook case file\n');
const HEADER_SIZE = CASE_FILE_MAGIC.length + 4;
const FRAME_HEAD_SIZE = 5;
const CHECKSUM_SIZE = 32;
const CHUNK_SIZE = 4 << 20;

/** Bytes done and bytes in all, in memory that the service reads while the thread works. */
export type Progress = Float64Array;

export function refuse(reason: string): never {
  throw new Error(`The case file is damaged: ${reason}.`);
}

export class FrameWriter {
  private readonly file: number;
  private readonly hash = createHash('sha256');

  constructor(path: string) {
    this.file = openSync(path, 'wx', 0o600);
  }

  start(): void {
    const header = Buffer.concat([CASE_FILE_MAGIC], HEADER_SIZE);
    header.writeUInt32BE(CASE_FILE_FORMAT, CASE_FILE_MAGIC.length);
    this.put(header);
  }

  add(type: FrameType, payload: Uint8Array): void {
    const head = Buffer.alloc(FRAME_HEAD_SIZE, type);
    head.writeUInt32BE(payload.length, 1);
    this.put(head);
    this.put(payload);
  }

  finish(): void {
    writeFileSync(this.file, this.hash.digest());
    fsyncSync(this.file);
  }

  close(): void {
    closeSync(this.file);
  }

  private put(bytes: Uint8Array): void {
    this.hash.update(bytes);
    writeFileSync(this.file, bytes);
  }
}

export class FrameReader {
  readonly size: number;
  private readonly file: number;
  private readonly progress: Progress;
  private readonly hash = createHash('sha256');
  private position = 0;

  constructor(path: string, progress: Progress) {
    this.file = openSync(path, 'r');
    this.size = fstatSync(this.file).size;
    this.progress = progress;
  }

  start(): void {
    const header = this.take(Math.min(HEADER_SIZE, this.size));
    if (!header.subarray(0, CASE_FILE_MAGIC.length).equals(CASE_FILE_MAGIC))
      throw new Error('It is not a Casebook case file.');
    if (this.remaining < 0) refuse('it is cut short');
    const format = header.readUInt32BE(CASE_FILE_MAGIC.length);
    if (format > CASE_FILE_FORMAT)
      throw new Error('The case file was written by a newer release of Casebook. Update Casebook to open it.');
    if (format < 1) refuse('its format is unknown');
  }

  /** Null after the last. */
  next(largest: number): { type: string; payload: Buffer } | null {
    if (this.remaining === 0) return null;
    if (this.remaining < FRAME_HEAD_SIZE) refuse('it is cut short');
    const head = this.take(FRAME_HEAD_SIZE);
    const length = head.readUInt32BE(1);
    if (length > this.remaining) refuse('it is cut short');
    if (length > largest) refuse('a part of it is larger than any that Casebook writes');
    return { type: head.toString('latin1', 0, 1), payload: this.take(length) };
  }

  /** Reads on to the end, and gives the checksum if it is right. */
  finish(): string {
    while (this.remaining > 0) this.take(Math.min(this.remaining, CHUNK_SIZE));
    const checksum = this.hash.copy().digest();
    if (!this.take(CHECKSUM_SIZE).equals(checksum)) refuse('it was cut short or changed after it was written');
    return checksum.toString('hex');
  }

  close(): void {
    closeSync(this.file);
  }

  private get remaining(): number {
    return this.size - CHECKSUM_SIZE - this.position;
  }

  private take(length: number): Buffer {
    const bytes = Buffer.allocUnsafe(length);
    for (let filled = 0; filled < length;) {
      const count = readSync(this.file, bytes, filled, length - filled, this.position + filled);
      if (count === 0) refuse('it is cut short');
      filled += count;
    }
    this.hash.update(bytes);
    this.position += length;
    this.progress.set([this.position, this.size]);
    return bytes;
  }
}
