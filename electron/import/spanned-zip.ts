import type { InputFile, Inventory } from './inputs.ts';
import { concatenated, startsContainer } from './split-parts.ts';

const VOLUME = /^(.*)\.z(\d{2,})$/i;
const END_RECORD = Buffer.from('PK\x05\x06');
const LONGEST_END_RECORD = 22 + 0xffff;

/** Joins the volumes of `zip -s` and WinZip: NAME.z01, NAME.z02 and so on, with NAME.zip as the last. */
export async function joinSpannedZips({ files, problems }: Inventory): Promise<Inventory> {
  const sets = new Map<string, Map<number, InputFile>>();
  for (const file of files) {
    const [, name, number] = VOLUME.exec(file.path) ?? [];
    if (name !== undefined) sets.set(name, (sets.get(name) ?? new Map<number, InputFile>()).set(Number(number), file));
  }

  let kept = files;
  const found = [...problems];
  for (const [name, volumes] of sets) {
    const last = files.find(({ path }) => path === `${name}.zip` || path === `${name}.ZIP`);
    const first = volumes.get(1);
    if (!(first ? await startsContainer(first) : last)) continue;
    const readable: InputFile[] = [];
    for (let volume = first; volume; volume = volumes.get(readable.length + 1)) readable.push(volume);
    const hasGap = readable.length < Math.max(volumes.size, last ? await volumesBefore(last) : 0);
    if (last && !hasGap) readable.push(last);
    else {
      found.push({
        path: hasGap ? `${name}.z${String(readable.length + 1).padStart(2, '0')}` : `${name}.zip`,
        message: 'This volume of the zip archive is missing, so the rest of it cannot be read. Ask for it again.',
        incomplete: true,
      });
    }
    const members = new Set([...volumes.values(), last]);
    kept = kept.filter((file) => !members.has(file));
    if (readable.length > 0) kept.push(concatenated(`${name}.zip`, readable));
  }
  return { files: kept, problems: found };
}

/** The end record holds its volume's number, which alone shows that the volumes just before it are missing. */
async function volumesBefore(last: InputFile): Promise<number> {
  let tail = Buffer.alloc(0);
  for await (const chunk of last.read()) tail = Buffer.concat([tail, chunk]).subarray(-LONGEST_END_RECORD);
  const at = tail.lastIndexOf(END_RECORD);
  return at >= 0 && at + 6 <= tail.length ? tail.readUInt16LE(at + 4) : 0;
}
