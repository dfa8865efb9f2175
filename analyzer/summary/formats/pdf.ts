import sansBold from 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf?inline';
import sansOblique from 'dejavu-fonts-ttf/ttf/DejaVuSans-Oblique.ttf?inline';
import sans from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?inline';
import mono from 'dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf?inline';
// This build is whole in itself. The one for Node looks for files beside its source, which a bundle does not have.
import pdfmake from 'pdfmake/build/pdfmake.js';
import type { Summary } from '../document.ts';
import { withFallbacks, type FallbackFont } from './pdf-fallback.ts';
import { pdfLayout, type Setting } from './pdf-layout.ts';

const base64Of = (dataUrl: string): string => dataUrl.slice(dataUrl.indexOf(',') + 1);

pdfmake.addVirtualFileSystem({
  sans: base64Of(sans),
  sansBold: base64Of(sansBold),
  sansOblique: base64Of(sansOblique),
  mono: base64Of(mono),
});
const FONTS = {
  Sans: { normal: 'sans', bold: 'sansBold', italics: 'sansOblique', bolditalics: 'sansBold' },
  Mono: { normal: 'mono', bold: 'mono', italics: 'mono', bolditalics: 'mono' },
};
/** A reply that overflows its page is set in these sizes in turn. The last is still good to read. */
const SMALLER = [0.97, 0.9, 0.82];
pdfmake.setUrlAccessPolicy(() => false);
// The build has no setter for this, and warns under Node if it is unset.
Object.assign(pdfmake, { localAccessPolicy: () => false });

export async function summaryPdf(summary: Summary, fallbacks: FallbackFont[] = []): Promise<Uint8Array> {
  const families = fallbacks.map(({ base64, face }, position) => {
    const name = `fallback${position}`;
    pdfmake.addVirtualFileSystem({ [name]: base64 });
    const file = (): string | [string, string] => (face === null ? name : [name, face]);
    return [name, { normal: file(), bold: file(), italics: file(), bolditalics: file() }] as const;
  });
  pdfmake.setFonts({ ...FONTS, ...Object.fromEntries(families) });
  const fontOf = new Map(
    fallbacks.flatMap(({ characters }, position) => characters.map((each) => [each, `fallback${position}`] as const)),
  );
  const inFonts: Setting['inFonts'] = (content) => (fontOf.size > 0 ? withFallbacks(content, fontOf) : content);
  const typeset = async (scale: number): Promise<{ bytes: Uint8Array; pages: number }> => {
    let pages = 0;
    const layout = pdfLayout(summary, { scale, inFonts, onPages: (count) => (pages = count) });
    return { bytes: new Uint8Array(await pdfmake.createPdf(layout).getBuffer()), pages };
  };
  const usual = await typeset(1);
  const isReply = summary.audience === 'customer' || summary.audience === 'closing';
  for (const scale of isReply && usual.pages === 2 ? SMALLER : []) {
    const { bytes, pages } = await typeset(scale);
    if (pages === 1) return bytes;
  }
  return usual.bytes;
}
