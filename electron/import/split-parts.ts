import { counted } from '#analyzer/text/words.ts';
import { ByteStream, type Chunks } from './byte-stream.ts';
import type { InputFile, Inventory } from './inputs.ts';
import { HEAD_LENGTH, recognise } from './recognise.ts';

/** How `split`, `split -d` and 7-Zip name a first part. */
const FIRST_PART = /^(.*?)(a{2,}|0{2,}|0+1)$/;
const LONGEST_GAP = 20;

/** Joins the parts of an archive that was cut up for uploading, so that they are read as one file. */
export async function joinSplitParts({ files, problems }: Inventory): Promise<Inventory> {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const joined = new Map<InputFile, InputFile | null>();
  const found = [...problems];

  for (const first of files) {
    const [, stem = '', suffix = ''] = FIRST_PART.exec(first.path) ?? [];
    if (!suffix || first.size === 0 || joined.has(first)) continue;
    if (!(await startsContainer(first))) continue;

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
    const isMissing = !byPath.has(stem + next) && parts.at(-1)?.size === first.size;
    const stranded = isMissing ? await partsAmong(filesAfter(stem, next, byPath), first.size) : [];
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
    joined.set(first, concatenated(/\.[^/]+$/.test(name) && !byPath.has(name) ? name : first.path, parts));
  }
  return { files: files.flatMap((file) => (joined.has(file) ? (joined.get(file) ?? []) : file)), problems: found };
}

export function concatenated(path: string, parts: InputFile[]): InputFile {
  return {
    path,
    size: parts.reduce((sum, part) => sum + part.size, 0),
    modifiedAt: parts[0]?.modifiedAt ?? null,
    async *read(): Chunks {
      for (const part of parts) yield* part.read();
    },
  };
}

function filesAfter(stem: string, missing: string, byPath: Map<string, InputFile>): InputFile[] {
  const files: InputFile[] = [];
  for (let suffix = missing, gap = 0; gap < LONGEST_GAP && successor(suffix) !== suffix;) {
    suffix = successor(suffix);
    const file = byPath.get(stem + suffix);
    if (file) files.push(file);
    gap = file ? 0 : gap + 1;
  }
  return files;
}

async function partsAmong(files: InputFile[], partSize: number): Promise<InputFile[]> {
  const parts: InputFile[] = [];
  for (const file of files) {
    if (file.size > partSize || (await startsCompressedFile(file))) break;
    parts.push(file);
  }
  return parts;
}

function successor(suffix: string): string {
  if (/^\d+$/.test(suffix)) return String(Number(suffix) + 1).padStart(suffix.length, '0');
  return suffix.replace(
    /([a-y])(z*)$/,
    (_, letter: string, carried: string) => String.fromCharCode(letter.charCodeAt(0) + 1) + 'a'.repeat(carried.length),
  );
}

export async function startsContainer(file: InputFile): Promise<boolean> {
  return ['encoded', 'archive'].includes(await typeOf(file));
}

/** Numbered files that each stand alone are not parts. A part of a plain tar may well begin at a header, though. */
async function startsCompressedFile(file: InputFile): Promise<boolean> {
  return (await typeOf(file)) === 'encoded';
}

async function typeOf(file: InputFile): Promise<string> {
  const stream = new ByteStream(file.read());
  try {
    return recognise(await stream.peek(HEAD_LENGTH), file.path).type;
  } finally {
    await stream.close();
  }
}
