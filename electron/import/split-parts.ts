import { counted } from '../../analyzer/text/words.ts';
import { ByteStream, type Chunks } from './byte-stream.ts';
import type { InputFile, Inventory } from './inputs.ts';
import { HEAD_LENGTH, recognise } from './recognise.ts';

/** How `split`, `split -d` and 7-Zip name a first part. */
const FIRST_PART = /^(.*?)(a{2,}|0{2,}|0+1)$/;

/** Joins the parts of an archive that was cut up for uploading, so that they are read as one file. */
export async function joinSplitParts({ files, problems }: Inventory): Promise<Inventory> {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const joined = new Map<InputFile, InputFile | null>();
  const found = [...problems];

  for (const first of files) {
    const [, stem = '', suffix = ''] = FIRST_PART.exec(first.path) ?? [];
    if (!suffix || first.size === 0 || joined.has(first)) continue;
    const alphabet = suffix.startsWith('a') ? /^[a-z]+$/ : /^\d+$/;
    const later = files.filter(
      ({ path }) =>
        path > first.path &&
        path.length === first.path.length &&
        path.startsWith(stem) &&
        alphabet.test(path.slice(stem.length)),
    );
    if (later.length === 0 || !(await startsContainer(first))) continue;

    const parts = [first];
    let next = successor(suffix);
    for (
      let part = byPath.get(stem + next);
      part && parts.at(-1)?.size === first.size;
      part = byPath.get(stem + next)
    ) {
      if (part.size > first.size || (await startsCompressedFile(part))) break;
      parts.push(part);
      next = successor(next);
    }
    const stranded =
      byPath.has(stem + next) || parts.at(-1)?.size !== first.size
        ? []
        : later.filter((part) => !parts.includes(part) && part.size <= first.size);
    if (stranded.length > 0) {
      found.push({
        path: stem + next,
        message: `This part is missing, so the ${counted(stranded.length, 'part')} after it cannot be read. Ask for it again.`,
        incomplete: true,
      });
    }
    if (parts.length + stranded.length === 1) continue;
    const name = stem.replace(/[._-]*(?:part)?[._-]*$/, '');
    for (const part of [...parts, ...stranded]) joined.set(part, null);
    joined.set(first, {
      path: /\.[^/]+$/.test(name) && !byPath.has(name) ? name : first.path,
      size: parts.reduce((sum, part) => sum + part.size, 0),
      modifiedAt: first.modifiedAt,
      async *read(): Chunks {
        for (const part of parts) yield* part.read();
      },
    });
  }
  return { files: files.flatMap((file) => (joined.has(file) ? (joined.get(file) ?? []) : file)), problems: found };
}

function successor(suffix: string): string {
  if (/^\d+$/.test(suffix)) return String(Number(suffix) + 1).padStart(suffix.length, '0');
  return suffix.replace(
    /([a-y])(z*)$/,
    (_, letter: string, carried: string) => String.fromCharCode(letter.charCodeAt(0) + 1) + 'a'.repeat(carried.length),
  );
}

async function startsContainer(file: InputFile): Promise<boolean> {
  return ['compressed', 'archive'].includes(await typeOf(file));
}

/** Numbered files that each stand alone are not parts. A part of a plain tar may well begin at a header, though. */
async function startsCompressedFile(file: InputFile): Promise<boolean> {
  return (await typeOf(file)) === 'compressed';
}

async function typeOf(file: InputFile): Promise<string> {
  const stream = new ByteStream(file.read());
  try {
    return recognise(await stream.peek(HEAD_LENGTH)).type;
  } finally {
    await stream.close();
  }
}
