import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { isCollectedAsIs } from '#analyzer/snapshot/file-role.ts';
import { owning, textOf, utf8Of, type ByteStream, type Chunks } from './byte-stream.ts';
import { bunzip2 } from './containers/bzip2.ts';
import { gunzip } from './containers/gzip.ts';
import type { Member } from './containers/member.ts';
import { isTarHeader } from './containers/tar-header.ts';
import { readTar } from './containers/tar.ts';
import { unxz } from './containers/xz.ts';
import { readZip } from './containers/zip.ts';
import { unzstd } from './containers/zstd.ts';
import { SAVE_AS_TEXT, type DocumentReader } from './documents/document.ts';
import { documentReaderFor, readPackage } from './documents/formats.ts';
import { endsLinesInReturns, withLineFeeds } from './documents/line-ends.ts';

/** What some bytes are, judged by how they begin and not by their name. */
export type Format =
  /** Compressed, UTF-16, or with other line ends. */
  | { type: 'encoded'; decode(input: ByteStream): Chunks }
  /** `expands` is set if it compresses its members itself. */
  | { type: 'archive'; expands: boolean; read(input: ByteStream): AsyncIterable<Member> }
  | { type: 'document'; read: DocumentReader }
  | { type: 'text' }
  | { type: 'empty' }
  /** `what` completes "It is …". */
  | { type: 'binary'; what: string };

export const HEAD_LENGTH = 4096;

const unreadable = (what: string, advice?: string): Format => ({
  type: 'binary',
  what: `${what}, which Casebook cannot read${advice ? `. ${advice}` : ''}`,
});
const hex = (text: string): string => Buffer.from(text).toString('hex');
const packed = (what: string): Format => ({
  type: 'binary',
  what: `${what}, which Casebook cannot open. Unpack it and import the folder`,
});

const BY_MAGIC: [magic: RegExp, format: Format][] = [
  [/^1f8b08/, { type: 'encoded', decode: gunzip }],
  [/^fd377a585a00/, { type: 'encoded', decode: (input) => unxz(owning(input)) }],
  [/^(?:28b52ffd|5[0-9a-f]2a4d18)/, { type: 'encoded', decode: (input) => unzstd(owning(input)) }],
  [/^425a683[1-9](?:314159|177245)/, { type: 'encoded', decode: (input) => bunzip2(owning(input)) }],
  [/^504b0(?:304|506|708)/, { type: 'archive', expands: true, read: (input) => readZip(owning(input)) }],
  [/^377abcaf271c/, packed('a 7z archive')],
  [/^526172211a07/, packed('a rar archive')],
  [
    new RegExp(`^${hex('Casebook case fi')}`),
    { type: 'binary', what: 'a Casebook case file. Open it by itself, or with `casebook case open`' },
  ],
  [/^ffd8ff/, unreadable('a JPEG image')],
  [/^89504e47/, unreadable('a PNG image')],
  [/^474946383[79]61/, unreadable('a GIF image')],
  [/^255044462d/, unreadable('a PDF document', SAVE_AS_TEXT)],
  [new RegExp(`^${hex('{\\rtf')}`), unreadable('an RTF document', SAVE_AS_TEXT)],
  [
    /^d0cf11e0a1b11ae1/,
    unreadable(
      'an Outlook message (.msg), or an old or password-protected Office document',
      'Save it as .eml, .docx or plain text, and import that',
    ),
  ],
  [/^789f3e22/, unreadable("Outlook's winmail.dat", 'Ask for the files in it to be sent by themselves')],
  [
    new RegExp(`^${hex('LPKSHHRH')}`),
    unreadable('a binary systemd journal', 'Import the output of `journalctl --file FILE`'),
  ],
];

/** These are zips, which the name of their first member gives away. */
const OFFICE_PACKAGE = /^PK[^]{28}(?:\[Content_Types\]\.xml|_rels\/|docProps\/|word\/(?:PK|\w+\.xml|_rels\/))/;
const OPEN_DOCUMENT = /^PK[^]{28}mimetypeapplication\/vnd\.oasis\.opendocument/;

export function recognise(head: Buffer, path: string): Format {
  if (head.length === 0) return { type: 'empty' };
  if (isTarHeader(head)) return { type: 'archive', expands: false, read: readTar };
  const magic = head.toString('hex', 0, 16);
  const known = BY_MAGIC.find(([pattern]) => pattern.test(magic))?.[1];
  if (known?.type === 'archive') {
    const start = head.toString('latin1', 0, 100);
    if (OFFICE_PACKAGE.test(start)) return { type: 'document', read: readPackage };
    if (OPEN_DOCUMENT.test(start)) return unreadable('an OpenDocument file', SAVE_AS_TEXT);
  }
  if (known) return known;
  const encoding = getBOMEncoding(head) ?? 'utf-8';
  if (encoding !== 'utf-8') return { type: 'encoded', decode: (input) => utf8Of(textOf(input, encoding)) };
  if (endsLinesInReturns(head)) return { type: 'encoded', decode: withLineFeeds };
  const read = isCollectedAsIs(path) ? null : documentReaderFor(head);
  if (read) return { type: 'document', read };
  return looksLikeText(head)
    ? { type: 'text' }
    : unreadable('a binary file', 'If it is text without a byte-order mark, save it as UTF-8');
}

/** Logs hold the odd control character, and runs of NUL after a crash, but not many in all. */
function looksLikeText(head: Buffer): boolean {
  if (!hasControls(head)) return true;
  const text = head.toString('latin1').replace(/\0{16,}/g, '');
  const controls = text.match(/[^\t-\r -\xff]/g)?.filter((character) => !'\x1b\b\x07'.includes(character)).length ?? 0;
  return text.length > 0 && controls <= text.length / 50;
}

function hasControls(bytes: Buffer): boolean {
  return /[^\t-\r -\xff]/.test(bytes.toString('latin1'));
}
