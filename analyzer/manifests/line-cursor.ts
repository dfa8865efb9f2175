import { countNewlines, NEWLINE } from '../text/decode.ts';

const SPACE = 0x20;

/** Steps from line to line. It is apart and small, so that it is compiled early and stays compiled. */
export class LineCursor {
  start = 0;
  /** Where the indentation ends. */
  text = 0;
  end: number;
  number: number;
  private readonly bytes: Uint8Array;
  private readonly view: DataView;

  constructor(bytes: Uint8Array, from: number) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.end = from - 1;
    this.number = countNewlines(bytes, 0, from);
  }

  /** Moves to the next line that is indented by `deepest` at most. False if there is none. */
  next(deepest: number): boolean {
    const { bytes, view } = this;
    const { length } = bytes;
    for (let at = this.end + 1; at < length; at++) {
      const start = at;
      while (at < length && bytes[at] === SPACE) at++;
      const text = at;
      while (at + 4 <= length && !holdsNewline(view.getInt32(at, true))) at += 4;
      while (at < length && bytes[at] !== NEWLINE) at++;
      this.number++;
      if (text - start > deepest) continue;
      this.start = start;
      this.text = text;
      this.end = at;
      return true;
    }
    return false;
  }
}

function holdsNewline(fourBytes: number): boolean {
  const differing = fourBytes ^ 0x0a0a0a0a;
  return ((differing - 0x01010101) & ~differing & 0x80808080) !== 0;
}
