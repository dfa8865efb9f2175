import { decodeFile } from '#analyzer/text/decode-file.ts';
import { formatBytes } from '#analyzer/text/words.ts';
import { ByteStream, DamageError } from './byte-stream.ts';
import { listInputs } from './inputs.ts';
import { HEAD_LENGTH, recognise } from './recognise.ts';

const MOST_BYTES = 200e6;

/** Reads reference data, not a customer's, into memory: the wanted files of a folder or of one archive. */
export async function readTexts(
  path: string,
  isWanted: (name: string) => boolean,
): Promise<{ name: string; text: string }[]> {
  const { files, problems } = await listInputs([path], new AbortController().signal);
  if (files.length === 0) throw new Error(`${path}: ${problems[0]?.message ?? 'The folder is empty.'}`);
  const texts: { name: string; text: string }[] = [];
  let total = 0;
  async function keep(name: string, body: AsyncIterable<Uint8Array>): Promise<void> {
    const chunks: Uint8Array[] = [];
    for await (const chunk of body) {
      if ((total += chunk.length) > MOST_BYTES) throw new Error(`${path} holds more than ${formatBytes(MOST_BYTES)}.`);
      if (isWanted(name)) chunks.push(chunk);
    }
    if (isWanted(name)) texts.push({ name, text: decodeFile(Buffer.concat(chunks)) });
  }

  for (const file of files.filter(({ path: name }) => files.length === 1 || isWanted(name))) {
    const source = new ByteStream(file.read());
    try {
      const outer = recognise(await source.peek(HEAD_LENGTH), file.path);
      const stream = outer.type === 'encoded' ? new ByteStream(outer.decode(source)) : source;
      const format = recognise(await stream.peek(HEAD_LENGTH), file.path);
      if (format.type !== 'archive') await keep(file.path, stream);
      else
        for await (const member of format.read(stream))
          if (member.type === 'file') await keep(member.name, member.body);
    } catch (error) {
      throw error instanceof DamageError ? new Error(`${file.path} cannot be read: ${error.message}.`) : error;
    } finally {
      await source.close();
    }
  }
  return texts;
}
