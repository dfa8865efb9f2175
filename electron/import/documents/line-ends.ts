import { NEWLINE } from '#analyzer/text/decode.ts';
import type { Chunks } from '../byte-stream.ts';

const RETURN = 0x0d;

/** Whether its lines end in a carriage return alone. An editor may have put a line feed after the last. */
export function endsLinesInReturns(head: Buffer): boolean {
  const [firstFeed, last] = [head.indexOf(NEWLINE), head.length - 1];
  return (firstFeed === -1 || firstFeed === last) && head.subarray(0, last - 1).includes(RETURN);
}

export async function* withLineFeeds(chunks: Chunks): Chunks {
  let held = '';
  for await (const chunk of chunks) {
    const text = held + Buffer.from(chunk).toString('latin1');
    held = text.endsWith('\r') ? '\r' : '';
    yield Buffer.from(text.slice(0, text.length - held.length).replace(/\r\n?/g, '\n'), 'latin1');
  }
  if (held) yield Buffer.of(NEWLINE);
}
