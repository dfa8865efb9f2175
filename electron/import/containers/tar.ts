import { setImmediate } from 'node:timers/promises';
import { extract, type Header } from 'tar-stream';
import { DamageError, type Chunks } from '../byte-stream.ts';
import type { Member } from './member.ts';

const RECORD = 512;

export function isTarHeader(head: Buffer): boolean {
  if (head.length < RECORD) return false;
  // The oldest format has no magic word, so the checksum is the only sure sign.
  const stated = parseInt(head.toString('latin1', 148, 156), 8);
  return head.subarray(0, RECORD).reduce((sum, byte, at) => sum + (at >= 148 && at < 156 ? 0x20 : byte), 0) === stated;
}

export async function* readTar(input: Chunks): AsyncGenerator<Member> {
  const parts = headersAndData(input);

  async function* body(size: number): AsyncGenerator<Uint8Array> {
    for (let left = size; left > 0;) {
      const { value } = await parts.next();
      if (!(value instanceof Uint8Array)) throw new DamageError('it is cut short');
      left -= value.length;
      yield value;
    }
  }

  for await (const header of parts) {
    if (header instanceof Uint8Array) continue;
    const { name, type, linkname: target } = header;
    if (type === 'link') {
      yield { type: 'hard-link', name, target };
    } else if (type === 'file' || type === 'contiguous-file') {
      yield { type: 'file', name, modifiedAt: header.mtime.getTime() || null, body: body(header.size) };
    }
  }
}

/** Takes tar-stream's output as soon as it is made, because the library discards what is unread when it meets a fault. */
async function* headersAndData(input: Chunks): AsyncGenerator<Header | Uint8Array, void> {
  const tar = extract({ allowUnknownFormat: true } as object);
  const ready: (Header | Uint8Array)[] = [];
  let [fed, endOfMembers] = [0, 0];
  let fault: Error | undefined;
  tar.on('error', (error) => (fault = error));
  tar.on('entry', (header, stream, next) => {
    ready.push(header);
    endOfMembers = stream.offset + RECORD + Math.ceil(header.size / RECORD) * RECORD;
    stream.on('data', (data) => ready.push(data as Uint8Array));
    stream.on('error', () => {});
    stream.on('end', () => next());
  });

  try {
    for await (const chunk of input) {
      fed += chunk.length;
      tar.write(chunk);
      // The library works in microtasks, so it has finished with the chunk after one turn of the event loop.
      await setImmediate();
      yield* ready.splice(0);
      if (fault) throw new DamageError('one of its tar headers is corrupt');
    }
    if (fed < endOfMembers + RECORD) throw new DamageError('it is cut short');
    tar.end(null);
    await setImmediate();
    if (fault) throw new DamageError('it is cut short');
  } finally {
    tar.destroy();
  }
}
