// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- every project that reaches this file needs these types
/// <reference path="./zlib-streams.d.ts" />
import { messageOf } from '#analyzer/text/words.ts';
import { DamageError, type ByteStream } from '../byte-stream.ts';

/** The decoder holds all that one piece expands to, which may be 20,000 times its size. */
const PIECE = 4096;

/** Expands the variant of deflate that Windows Explorer uses for large files. */
export async function* inflate64(input: ByteStream): AsyncGenerator<Uint8Array> {
  // zip.js offers its decoder only through a reader that needs the whole, seekable archive.
  const { DecompressionStream } =
    await import('../../../node_modules/@zip.js/zip.js/lib/core/streams/zlib-js/zlib-streams.min.js');
  const { readable, writable } = new DecompressionStream('deflate64-raw');
  const writer = writable.getWriter();
  async function feed(): Promise<void> {
    for await (const chunk of input)
      for (let at = 0; at < chunk.length; at += PIECE) await writer.write(chunk.subarray(at, at + PIECE));
    await writer.close();
  }
  const fed = feed().catch((error: unknown) => writer.abort(error).catch(() => {}));
  try {
    yield* readable;
  } catch (error) {
    // The decoder's own errors are plain ones.
    throw error instanceof Error && /^(?:process error|finalization error|trailing data)/.test(error.message)
      ? new DamageError(`it is corrupt (${messageOf(error)})`)
      : error;
  } finally {
    await fed;
  }
}
