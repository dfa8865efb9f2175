import type { Transform } from 'node:stream';
import { DamageError } from '../byte-stream.ts';

export const OUTPUT_CHUNK = 256 * 1024;

/** Drives one of Node's decoders by hand. As a stream it would drop its buffered output when it meets a fault. */
export class ZlibFeeder {
  private readonly decoder: Transform;
  private readonly output: Uint8Array[] = [];
  private fault: Error | undefined;
  private wake = (): void => {};

  constructor(decoder: Transform) {
    this.decoder = decoder;
    decoder.on('data', (chunk: Buffer) => this.output.push(chunk));
    decoder.on('error', (error) => {
      this.fault = error;
      this.wake();
    });
  }

  /** Resolves to the fault that the chunk has caused, if any. */
  async feed(chunk: Uint8Array): Promise<DamageError | null> {
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      this.decoder.write(chunk, () => resolve());
    });
    while (this.decoder.read() !== null);
    return this.fault ? new DamageError(`it is corrupt (${this.fault.message})`) : null;
  }

  takeOutput(): Uint8Array[] {
    return this.output.splice(0);
  }
}
