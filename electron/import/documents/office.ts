import { Readable } from 'node:stream';
import { counted } from '#analyzer/text/words.ts';
import { ByteStream } from '../byte-stream.ts';
import { readZip } from '../containers/zip.ts';
import { LIMITS } from '../limits.ts';
import { parsed, readWhole, refuseBeyond, SAVE_AS_TEXT, UnreadableDocument, type DocumentReader } from './document.ts';

const WHAT = 'a Word document';
const OTHER_PACKAGES = new Map([
  ['xl', 'an Excel workbook'],
  ['ppt', 'a PowerPoint presentation'],
]);
const NOT_TEXT = [
  { folder: 'word/media/', noun: 'picture' },
  { folder: 'word/embeddings/', noun: 'embedded file' },
];

/** Reads a Word document, and names the other files that Office packs in the same way. */
export const readOffice: DocumentReader = async (input) => {
  const buffer = await readWhole(input, 'an Office document', LIMITS.documentBytes);
  const names = await partsOf(buffer);
  if (!names.some((name) => name.startsWith('word/'))) {
    const what = names.flatMap((name) => OTHER_PACKAGES.get(name.split('/')[0] ?? '') ?? [])[0] ?? 'an Office file';
    throw new UnreadableDocument(`${what}, which Casebook cannot read. ${SAVE_AS_TEXT}`);
  }
  const [{ default: mammoth }, { textOfHtml }] = await Promise.all([import('mammoth'), import('./html.ts')]);
  const options = {
    ignoreEmptyParagraphs: false,
    includeEmbeddedStyleMap: false,
    styleMap: ['comment-reference => sup'],
    convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
  };
  const { value } = await parsed(WHAT, () => mammoth.convertToHtml({ buffer }, options));
  const html = `<div style="white-space: pre">${value.replaceAll('<p></p>', '<p><br></p>')}</div>`;
  const omissions = NOT_TEXT.flatMap(({ folder, noun }) => {
    const count = names.filter((name) => name.startsWith(folder)).length;
    return count > 0 ? [`It holds ${counted(count, noun)}, which Casebook cannot read.`] : [];
  });
  return { text: [await textOfHtml(html)], omissions };
};

/** The library expands whatever it is given, so the parts are measured first. */
async function partsOf(zip: Buffer): Promise<string[]> {
  const names: string[] = [];
  let [markup, all] = [0, 0];
  for await (const member of readZip(new ByteStream(Readable.from([zip])))) {
    if (member.type === 'problem') throw new UnreadableDocument(`an Office document that is damaged. ${SAVE_AS_TEXT}`);
    if (member.type !== 'file') continue;
    names.push(member.name);
    const isMarkup = member.name.startsWith('word/') && !NOT_TEXT.some(({ folder }) => member.name.startsWith(folder));
    for await (const { length } of member.body) {
      refuseBeyond(LIMITS.markupBytes, (markup += isMarkup ? length : 0), `${WHAT} with markup`);
      refuseBeyond(LIMITS.documentBytes, (all += length), 'an Office document with parts');
    }
  }
  return names;
}
