import type { Audience, Summary } from '#analyzer/summary/document.ts';
import { FORMATS, type Format } from '#analyzer/summary/formats/formats.ts';
import type { Composition } from '#analyzer/summary/summary.ts';
import { encodeText } from '#analyzer/text/decode.ts';
import type { Core } from '../core.ts';
import { typeset } from './typeset.ts';

export interface SummaryOptions {
  audience: Audience;
  anonymize: boolean;
  /** To anonymize, besides those that are stored with the case. */
  words?: string[];
  withoutEdits?: boolean;
  /** Puts notes, comments and reasons into a hand-over. No other audience gets them. */
  withNotes?: boolean;
  /** In place of the subject of a reply, this once. */
  subject?: string;
}

export interface ExportedSummary {
  /** A file name to suggest. */
  name: string;
  bytes: Uint8Array;
  /** What the sender should know before sending it. */
  warnings: string[];
}

/** Secrets are masked in all that these return. Edits are saved through `saveSummaryEdits`. */
export interface SummaryApi {
  previewSummary(snapshotId: string, options: SummaryOptions): Promise<Composition>;
  exportSummary(snapshotId: string, options: SummaryOptions, format: Format): Promise<ExportedSummary>;
  /** What a reply asks for, as a bash script that only reads. */
  collectScript(snapshotId: string): Promise<string>;
  /** The words to anonymize, which hold for the whole case. */
  anonymizedWords(caseId: number): Promise<string[]>;
  saveAnonymizedWords(caseId: number, words: string[]): Promise<void>;
}

const SUFFIXES: Record<Audience, string> = {
  customer: '-reply',
  closing: '-closing',
  engineering: '-summary',
  impact: '',
  rca: '',
};

export function summaryApi(core: Core): SummaryApi {
  // Loaded on demand, so that other commands start without them.
  const composer = (): Promise<typeof import('./compose.ts')> => import('./compose.ts');
  const previewSummary: SummaryApi['previewSummary'] = async (snapshotId, options) =>
    (await composer()).composeFor(core, snapshotId, options);

  return {
    previewSummary,
    collectScript: async (snapshotId) => (await composer()).scriptFor(core, snapshotId),
    anonymizedWords: async (caseId) => (await composer()).storedWords(core, caseId),
    saveAnonymizedWords: async (caseId, words) => (await composer()).storeWords(core, caseId, words),

    async exportSummary(snapshotId, options, format) {
      const { summary, warnings, hasNotes } = await previewSummary(snapshotId, options);
      return exported(summary, SUFFIXES[options.audience], format, [
        ...warnings,
        ...(hasNotes ? warningsOfNotes(options) : []),
      ]);
    },
  };
}

export async function exported(
  summary: Summary,
  suffix: string,
  format: Format,
  warnings: string[] = [],
): Promise<ExportedSummary> {
  const { renderText } = await import('#analyzer/summary/formats/render.ts');
  const stem = summary.title
    .replace(/[^\p{L}\p{N}_-]+/gu, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 80);
  const { bytes, missing } =
    format === 'pdf' ? await typeset(summary) : { bytes: encodeText(renderText(summary, format)), missing: [] };
  const boxes = `No font here that a PDF can embed has ${missing.slice(0, 5).join(' ')}, so it shows boxes. Print the HTML instead.`;
  return {
    name: `${stem || 'case'}${suffix}.${FORMATS[format].ending}`,
    bytes,
    warnings: [...warnings, ...(missing.length > 0 ? [boxes] : [])],
  };
}

function warningsOfNotes({ audience, withNotes }: SummaryOptions): string[] {
  if (!withNotes) return [];
  return audience === 'engineering'
    ? ['It holds your internal notes, comments and reasons.']
    : ['Your notes are left out: only a hand-over can hold them.'];
}
