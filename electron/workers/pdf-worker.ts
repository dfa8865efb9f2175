import { parentPort, workerData } from 'node:worker_threads';
import type { Summary } from '#analyzer/summary/document.ts';
import { charactersBeyondDejaVu } from '#analyzer/summary/formats/pdf-fallback.ts';
import { summaryPdf } from '#analyzer/summary/formats/pdf.ts';

export interface Typeset {
  bytes: Uint8Array;
  /** The characters that no font has, and that show as boxes. */
  missing: string[];
}

const summary = workerData as Summary;
const wanted = charactersBeyondDejaVu(summary);
const fonts = wanted.length > 0 ? (await import('./system-fonts.ts')).fontsFor(wanted) : [];
const drawn = new Set(fonts.flatMap(({ characters }) => characters));
const result: Typeset = {
  bytes: await summaryPdf(summary, fonts),
  missing: wanted.filter((character) => !drawn.has(character)),
};
parentPort?.postMessage(result);
