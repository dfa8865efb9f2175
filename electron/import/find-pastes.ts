import { isCollectorsPage, isNamedAsManifest } from '#analyzer/snapshot/file-role.ts';
import { collectedRoots, rootOf, rootsWithManifests } from '#analyzer/snapshot/layout.ts';
import { COLLECTOR, originOfLog } from '#analyzer/snapshot/log-origin.ts';
import { counted } from '#analyzer/text/words.ts';
import type { StoredProblem } from '#db/store/format.ts';
import type { PasteSurvey } from '../workers/pastes.ts';
import type { WorkerPool } from '../workers/pool.ts';
import type { Content } from './content-writer.ts';
import type { Limits } from './limits.ts';
import type { UnpackedFile } from './unpacker.ts';

type TextFile = UnpackedFile & { text: Content };

interface FoundPastes {
  pastes: Map<UnpackedFile, PasteSurvey>;
  /** The texts whose tables a limit has left unread. */
  passedOver: StoredProblem[];
}

/** Picks out the loose texts that are terminal sessions or tickets, rather than a plain log or a manifest. */
export async function findPastes(
  files: UnpackedFile[],
  storePath: string,
  pool: WorkerPool,
  limits: Limits,
): Promise<FoundPastes> {
  const collected = collectedRoots(new Set(files.map(({ path }) => path)));
  const structured = rootsWithManifests(
    collected,
    files.map(({ path }) => path),
  );
  const loose = files
    .filter((file): file is TextFile => file.text !== null && file.text.size > 0)
    .filter(({ path, text }) => !(isSoundManifest(text) && isNamedAsManifest(path)))
    .filter(({ text }) => !text.index?.audit)
    .filter(({ path }) => structured.length === 0 || !isCollectorsPage(path))
    // What must-gather prints when it fails sums up the cluster, and is often all that is sent.
    .filter(({ path }) => !rootOf(path, structured) && (originOfLog(path)?.program ?? COLLECTOR) === COLLECTOR)
    .sort((a, b) => a.text.size - b.text.size);

  const showingOutput = async (texts: TextFile[]): Promise<Set<TextFile>> => {
    const contents = texts.map(({ text: { id, role } }) => ({ content: id, role }));
    const shows = texts.length > 0 ? await pool.run('glanceAtTexts', { storePath, texts: contents }) : [];
    return new Set(texts.filter((_, position) => shows[position]));
  };
  // Where not all can be read, those that show no output are a folder of logs.
  const small = loose.filter(({ text }) => text.size <= limits.pasteBytes);
  const allFit = withinLimits(small, limits).length === small.length;
  const isInDoubt = ({ text }: TextFile): boolean => !allFit || text.size > limits.pasteBytes || isSoundManifest(text);
  const showing = await showingOutput(loose.filter(isInDoubt));
  const wanted = loose.filter((file) => !isInDoubt(file) || showing.has(file));
  const candidates = withinLimits(wanted, limits);
  const passedOver = reportLimits(wanted.slice(candidates.length), limits);
  if (candidates.length === 0) return { pastes: new Map(), passedOver };

  const surveys = await pool.run('surveyPastes', { storePath, contents: candidates.map(({ text }) => text.id) });
  const surveyed = new Set<UnpackedFile>(candidates);
  const standsAlone =
    collected.length === 0 && !files.some((file) => !surveyed.has(file) && file.text?.index?.occurrences.length);
  const pastes = candidates.flatMap((file, position) => {
    const survey = surveys[position];
    return survey && isBetterAsPaste(file, survey, standsAlone) ? [[file, survey] as const] : [];
  });
  return { pastes: new Map(pastes), passedOver };
}

/** As many of the texts, which are sorted by size, as may be read. */
function withinLimits(texts: TextFile[], { pastes, pasteBytes, allPasteBytes }: Limits): TextFile[] {
  let room = allPasteBytes;
  return texts.slice(0, pastes).filter(({ text: { size } }) => size <= pasteBytes && (room -= size) >= 0);
}

function reportLimits(unread: TextFile[], { pastes, pasteBytes, allPasteBytes }: Limits): StoredProblem[] {
  const mebibytes = (bytes: number): string => `${bytes / 2 ** 20} MiB`;
  const tooLarge = unread.filter(({ text }) => text.size > pasteBytes);
  const [first, ...others] = unread.filter(({ text }) => text.size <= pasteBytes);
  const problems = tooLarge.map(({ path, text }) => ({
    path,
    message: `It is larger than the limit of ${mebibytes(pasteBytes)} for pasted text, so it was read as a ${text.role}, without its tables and other output. Save those to a smaller file, and import that.`,
  }));
  if (!first) return problems;
  const where = others.length > 0 ? `it and in ${counted(others.length, 'other file')}` : 'it';
  const message = `The limit for pasted text is ${pastes} files and ${mebibytes(allPasteBytes)} an import, so the tables in ${where} were not read. Import fewer files at a time.`;
  return [...problems, { path: first.path, message }];
}

function isSoundManifest({ role, index }: Content): boolean {
  return role === 'manifest' && Boolean(index?.occurrences.length) && !index?.problems.length;
}

function isBetterAsPaste({ path, text }: TextFile, survey: PasteSurvey, standsAlone: boolean): boolean {
  const found = text.index?.occurrences.length ?? 0;
  // A file named as a manifest keeps its syntax errors, unless they are only a fence or wrapping around whole objects.
  if (text.role === 'manifest' && isNamedAsManifest(path)) return survey.wholeObjects > found;
  // A session that only begins with a manifest may go on with logs, or with the same objects later.
  if (found > 0) return survey.objects > found || (isSoundManifest(text) && survey.objects === found);
  // Beside real objects, a text without any is a log that those objects can confirm or date.
  return survey.objects > 0 || standsAlone || survey.wasWrapped;
}
