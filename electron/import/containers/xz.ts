import { messageOf } from '#analyzer/text/words.ts';
import { DamageError, type ByteStream } from '../byte-stream.ts';

/** Uses the library's stream, because its incremental decoder queues all output in memory. */
export async function* unxz(input: ByteStream): AsyncGenerator<Uint8Array> {
  const { xz } = await import('@napi-rs/lzma');
  let inputFault: { error: unknown } | undefined;
  let reading: Promise<unknown> = Promise.resolve();
  let isOver = false;
  const source = new ReadableStream<Uint8Array>({
    async pull(controller): Promise<void> {
      // The input ends where it fails, so that the decoder still hands over all that it has.
      const next = isOver
        ? Promise.resolve(null)
        : input.next().catch((error: unknown) => void (inputFault = { error }));
      reading = next;
      const chunk = await next;
      if (chunk) controller.enqueue(chunk);
      else controller.close();
    },
  });
  try {
    yield* xz.decompressStream(source);
  } catch (error) {
    const message = messageOf(error);
    // Mail and upload tools append junk, which costs nothing.
    if (!inputFault && !message.includes('after stream')) {
      throw new DamageError(message.includes('fill whole buffer') ? 'it is cut short' : `it is corrupt (${message})`);
    }
  } finally {
    // The decoder reads ahead, and must have stopped before anyone else reads the input.
    isOver = true;
    await reading;
  }
  if (inputFault) throw inputFault.error;
}
