declare module 'unbzip2-stream/lib/bit_iterator.js' {
  export interface BitReader {
    (count: number): number;
    bytesRead: number;
  }
  export default function bitIterator(nextChunk: () => Uint8Array): BitReader;
}

declare module 'unbzip2-stream/lib/bzip2.js' {
  import type { BitReader } from 'unbzip2-stream/lib/bit_iterator.js';

  const bzip2: {
    /** Returns the block size, from 1 to 9. */
    header(bits: BitReader): number;
    /** Decodes one block and returns the running checksum, or null at the end of the stream. */
    decompress(
      bits: BitReader,
      push: (byte: number) => void,
      work: Int32Array,
      size: number,
      checksum: number,
    ): number | null;
  };
  export default bzip2;
}
