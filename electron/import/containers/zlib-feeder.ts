import type { Transform } from 'node:stream';
import { finished } from 'node:stream/promises';
import { DamageError, Lender } from '../byte-stream.ts';

export const OUTPUT_CHUNK = 1024 * 1024;

/** Drives one of Node's decoders by hand. As a stream it would drop its buffered output when it meets a fault. */
export class ZlibFeeder {
  private readonly decoder: Transform;
  private readonly output: Buffer<ArrayBuffer>[] = [];
  private readonly lender = new Lender();
  private fault: Error | undefined;
  private wake = (): void => {};

  constructor(decoder: Transform) {
    this.decoder = decoder;
    decoder.on('data', (chunk: Buffer<ArrayBuffer>) => {
      this.output.push(chunk);
      this.wake();
    });
    decoder.on('error', (error) => {
      this.fault = error;
      this.wake();
    });
  }

  /** Yields what some bytes expand to, while the decoder goes on in another thread. */
  async *feed(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
    let isRead = false;
    this.decoder.write(bytes, () => {
      isRead = true;
      this.wake();
    });
    for (;;) {
      if (isRead && this.output.length === 0) this.decoder.read();
      const chunk = this.output.shift();
      if (chunk) yield this.lender.lend(chunk);
      else if (this.fault) throw new DamageError(`it is corrupt (${this.fault.message})`);
      else if (isRead) return;
      else await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }

  /** Whether what has been fed is a whole stream. */
  hasEnded(): Promise<boolean> {
    return finished(this.decoder.end()).then(
      () => true,
      () => false,
    );
  }
}
