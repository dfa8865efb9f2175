import { INSPECT_FOLDER, type Layout, type Root } from './layout.ts';
import type { SnapshotReader } from './reader.ts';

interface Completion {
  state: 'finished' | 'incomplete' | 'unknown';
  reason: string;
}

/** What a snapshot is, as opposed to what it shows. */
export interface Description {
  layout: Layout;
  /** An archive that the collector packed into its output counts as one file. */
  fileCount: number;
  /** Null for loose files and pastes, which no collector wrote. */
  completion: Completion | null;
  /** Set if must-gather-clean has replaced names and addresses. */
  obfuscated: boolean;
  /** The files that were read as pasted text. */
  pastes: string[];
}

/** What the must-gather client prints when it gives up. */
const GAVE_UP =
  /gather (?:did not start|never finished|output not downloaded|logs unavailable)[^\n]{0,120}|Disk usage exceeds the volume percentage|Error running must-gather collection/;

/** `roots` are those of the snapshot's first import, its main one first. */
export function readCompletion(roots: Root[], reader: SnapshotReader, isDamaged: boolean): Completion | null {
  const layout = roots[0]?.layout ?? 'files';
  if (isDamaged)
    return { state: 'incomplete', reason: 'Part of what was sent could not be read, so anything may be missing.' };
  if (layout === 'files' || layout === 'paste') return null;
  const holds = (source: string): boolean => reader.files().some((file) => file.source === source);
  if (layout === 'insights' && holds('insights-operator/gathers.json'))
    return { state: 'finished', reason: 'The operator wrote its closing report.' };
  if (layout === 'sosreport' && holds('sos_reports/manifest.json'))
    return { state: 'finished', reason: 'sos wrote its closing manifest.' };

  const gaveUp = ['../must-gather.logs', '../../must-gather.logs', 'must-gather.logs', 'gather.logs'].flatMap(
    (log) => GAVE_UP.exec(reader.readText(log) ?? '')?.[0] ?? [],
  );
  if (gaveUp[0]) return { state: 'incomplete', reason: `The collector reports: ${gaveUp[0].trim()}` };
  if (layout === 'must-gather' && roots.some(({ path }) => INSPECT_FOLDER.test(path)))
    return { state: 'incomplete', reason: 'must-gather failed, and fell back on oc adm inspect for the basics.' };

  // The client writes a line when it starts and another when it ends, and so does each `oc adm inspect` within it.
  const linesOf = (source: string): number => reader.readText(source)?.match(/^\d{4}-/gm)?.length ?? 0;
  const client = layout === 'inspect' ? linesOf('timestamp') : linesOf('../timestamp') || linesOf('../../timestamp');
  if ((client || linesOf('timestamp')) % 2 === 1)
    return {
      state: 'incomplete',
      reason: 'Its timestamp file has a start without an end, so collection was interrupted.',
    };
  if (client > 0) return { state: 'finished', reason: 'The client recorded both its start and its end.' };
  return { state: 'unknown', reason: 'It holds no record of how collection ended.' };
}

export function isObfuscated(reader: SnapshotReader): boolean {
  return reader.files().some(({ source }) => /^(?:\.\.\/)*watermark\.txt$/.test(source));
}
