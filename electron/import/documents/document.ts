import { formatBytes } from '#analyzer/text/words.ts';
import type { ByteStream, Chunks } from '../byte-stream.ts';
import type { Member } from '../containers/member.ts';

/** What a file holds that is not plain text, but has some. */
interface Document {
  text: Iterable<string> | AsyncIterable<string>;
  /** Its attachments. */
  members?: Member[];
  /** A sentence on each other thing that it holds, and that is not read. */
  omissions?: string[];
}

export type DocumentReader = (input: ByteStream) => Document | Promise<Document>;

/** The file has no text to give. The message completes "It is …". */
export class UnreadableDocument extends Error {}

export const SAVE_AS_TEXT = 'Save it as plain text, and import that';

/** For a format that its library can only parse whole. */
export async function readWhole(input: Chunks, what: string, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of input) {
    refuseBeyond(limit, (size += chunk.length), what);
    chunks.push(Buffer.from(chunk));
  }
  return Buffer.concat(chunks);
}

export function refuseBeyond(limit: number, size: number, what: string): void {
  if (size > limit)
    throw new UnreadableDocument(`${what} of more than ${formatBytes(limit)}, which is not read. ${SAVE_AS_TEXT}`);
}

/** Runs a library's parser, whose errors are all about the document. */
export async function parsed<T>(what: string, parse: () => T | Promise<T>): Promise<T> {
  try {
    return await parse();
  } catch (error) {
    const reason = error instanceof RangeError ? 'it is nested too deeply' : (error as Error).message.split('\n')[0];
    throw new UnreadableDocument(`${what} that cannot be read (${reason}). ${SAVE_AS_TEXT}`);
  }
}
