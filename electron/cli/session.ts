import { InvalidArgumentError, Option, type Command } from 'commander';
import { counted, listed } from '#analyzer/text/words.ts';
import type { ImportProgress } from '../service/imports/api.ts';
import { LocalService, type ApiOf, type LocalEvents, type Part } from '../service/local-service.ts';
import { showStatus, tell } from './terminal.ts';
import { UsageError } from './usage-error.ts';

export interface Session<Parts extends Part = 'all'> {
  api: ApiOf<Parts>;
}

export interface SnapshotOptions {
  case: string;
  snapshot?: number;
}

const EVENTS: LocalEvents = { warn: (message) => tell(`warning: ${message}`), importProgress: showProgress };

/** Loads only these parts of the service, which saves a quick command much of its time. */
export function withParts<Parts extends Part, T>(
  parts: Parts[],
  work: (session: Session<Parts>) => T | Promise<T>,
  { isScratch = false } = {},
): Promise<T> {
  return new LocalService(EVENTS, isScratch).run(parts, (api) => work({ api }));
}

export function withLibrary<T>(work: (session: Session) => T | Promise<T>): Promise<T> {
  return withParts(['all'], work);
}

export function withSnapshotParts<Parts extends Part, T>(
  parts: Parts[],
  options: SnapshotOptions,
  work: (snapshotId: string, session: Session<Parts>) => Promise<T>,
): Promise<T> {
  return withParts([...parts, 'cases'], async ({ api }) => {
    const [{ id, number }, ...others] = await (api as ApiOf<'cases'>).findSnapshots(options.case, options.snapshot);
    if (others.length > 0)
      tell(
        `Reading snapshot ${number}. The same import also made ${listed(others.map((other) => String(other.number)))}; choose with --snapshot.`,
      );
    return work(id, { api: api as ApiOf<Parts> });
  });
}

export function withSnapshot<T>(
  options: SnapshotOptions,
  work: (snapshotId: string, session: Session) => Promise<T>,
): Promise<T> {
  return withSnapshotParts(['all'], options, work);
}

/**
 * When `--case` must be given. It is `named` for a command that deletes, overwrites or exports, which must never rely on
 * the case in use. An `optional` one asks `chooseCase` itself, if it needs a case at all.
 */
export type CaseRule = 'in-use' | 'named' | 'optional';

export function addCaseOption(command: Command, rule: CaseRule = 'in-use'): Command {
  const description = rule === 'named' ? 'the case' : 'the case (default: the one in use)';
  command.addOption(new Option('--case <name>', description).makeOptionMandatory(rule === 'named'));
  if (rule !== 'in-use') return command;
  return command.hook('preAction', async () => {
    const chosen = await chooseCase(command.opts<Partial<SnapshotOptions>>());
    command.setOptionValue('case', chosen.case);
    if (chosen.snapshot !== undefined) command.setOptionValue('snapshot', chosen.snapshot);
  });
}

export function addSnapshotOptions(command: Command, rule?: CaseRule): Command {
  return addCaseOption(command, rule).option(
    '--snapshot <n>',
    'its snapshot, counted from 1 (default: the last imported)',
    parseSnapshotNumber,
  );
}

interface CaseInUse extends SnapshotOptions {
  chosenBy: 'CASEBOOK_CASE' | 'casebook use';
}

export async function findCaseInUse(): Promise<CaseInUse | null> {
  const { CASEBOOK_CASE: name, CASEBOOK_SNAPSHOT: number } = process.env;
  if (number && name && !SNAPSHOT_NUMBER.test(number))
    throw new UsageError(`CASEBOOK_SNAPSHOT is "${number}", but snapshots are numbered from 1.`);
  if (name) return { case: name, ...(number && { snapshot: Number(number) }), chosenBy: 'CASEBOOK_CASE' };
  const service = new LocalService({ ...EVENTS, warn: () => {} });
  const remembered = await service.run(['caseInUse'], (api) => api.caseInUse());
  return remembered === null ? null : { case: remembered, chosenBy: 'casebook use' };
}

/** The case that was named, or else the one in use, which is then told. */
export async function chooseCase(
  given: Partial<SnapshotOptions>,
  howToName = 'Give --case NAME',
): Promise<SnapshotOptions> {
  if (given.case !== undefined) return { case: given.case, snapshot: given.snapshot };
  const inUse = await findCaseInUse();
  if (!inUse) throw new UsageError(`No case is in use. ${howToName}, or choose one with \`casebook use NAME\`.`);
  const snapshot = given.snapshot ?? inUse.snapshot;
  tell(`Case "${inUse.case}"${snapshot === undefined ? '' : `, snapshot ${snapshot}`} (from ${inUse.chosenBy})`);
  return { case: inUse.case, snapshot };
}

const SNAPSHOT_NUMBER = /^[1-9]\d*$/;

export function parseSnapshotNumber(text: string): number {
  if (!SNAPSHOT_NUMBER.test(text)) throw new InvalidArgumentError('Snapshots are numbered from 1.');
  return Number(text);
}

function showProgress({ stage, bytesRead, bytesTotal, files }: ImportProgress): void {
  const share = bytesTotal > 0 ? ` ${Math.min(100, Math.floor((bytesRead / bytesTotal) * 100))}%,` : '';
  showStatus(stage === 'reading' ? `Reading:${share} ${counted(files, 'file')}` : 'Diagnosing');
}
