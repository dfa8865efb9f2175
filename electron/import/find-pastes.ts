import { collectedRoots, rootOf, rootsWithManifests } from '../../analyzer/snapshot/layout.ts';
import { COLLECTOR, originOfLog } from '../../analyzer/snapshot/log-origin.ts';
import type { PasteSurvey } from '../workers/pastes.ts';
import type { WorkerPool } from '../workers/pool.ts';
import type { UnpackedFile } from './unpacker.ts';

/** Nobody pastes more. Larger texts, and those beyond the total, are read as logs. */
const LARGEST_PASTE = 8 << 20;
const ALL_PASTES = 24 << 20;
/** More loose texts than this are a folder of logs. */
const MOST_PASTES = 200;

/** Picks out the loose texts that are terminal sessions or tickets, rather than a plain log or a manifest. */
export async function findPastes(
  files: UnpackedFile[],
  storePath: string,
  pool: WorkerPool,
): Promise<Map<UnpackedFile, PasteSurvey>> {
  const collected = collectedRoots(new Set(files.map(({ path }) => path)));
  const structured = rootsWithManifests(
    collected,
    files.map(({ path }) => path),
  );
  let room = ALL_PASTES;
  const candidates = files
    .filter(
      ({ path, text }) =>
        text &&
        text.size > 0 &&
        text.size <= LARGEST_PASTE &&
        !isSoundManifest(text) &&
        !rootOf(path, structured) &&
        // What must-gather prints when it fails sums up the cluster, and is often all that is sent.
        (originOfLog(path)?.program ?? COLLECTOR) === COLLECTOR,
    )
    .sort((a, b) => (a.text?.size ?? 0) - (b.text?.size ?? 0))
    .filter(({ text }) => (room -= text?.size ?? 0) >= 0);
  if (candidates.length === 0 || candidates.length > MOST_PASTES) return new Map();

  const surveys = await pool.run('surveyPastes', { storePath, contents: candidates.map(({ text }) => text?.id ?? 0) });
  const standsAlone =
    collected.length === 0 && !files.some((file) => !candidates.includes(file) && file.text?.index?.sightings.length);
  return new Map(
    candidates.flatMap((file, position) => {
      const survey = surveys[position];
      return survey && isBetterAsPaste(file, survey, standsAlone) ? [[file, survey] as const] : [];
    }),
  );
}

function isSoundManifest({ role, index }: NonNullable<UnpackedFile['text']>): boolean {
  return role === 'manifest' && Boolean(index?.sightings.length) && !index?.problems.length;
}

function isBetterAsPaste({ path, text }: UnpackedFile, survey: PasteSurvey, standsAlone: boolean): boolean {
  const found = text?.index?.sightings.length ?? 0;
  // A file named as a manifest keeps its syntax errors, unless they are only a prompt or a fence around whole objects.
  if (/\.(?:ya?ml|json|ign)(?:\.\w+)?$/i.test(path)) return survey.wholeObjects > found;
  // Beside real objects, a text without any is a log that those objects can confirm or date.
  return survey.objects > found || (found === 0 && standsAlone);
}
