import { InvalidArgumentError, Option, type Command } from 'commander';
import { listed } from '../../analyzer/text/words.ts';
import { caseApi } from '../service/cases.ts';
import { Core } from '../service/core.ts';
import { defaultHomePath } from '../service/home-path.ts';
import { createScratchHome } from '../service/scratch-home.ts';
import type { Api } from '../service/service.ts';
import { SignatureFolders } from '../service/signature-folders.ts';
import { explained } from '../service/storage/faults.ts';
import { describeSetAside } from '../service/storage/layout.ts';
import { tell } from './terminal.ts';

export interface Session {
  core: Core;
  api: Api;
}

export interface SnapshotOptions {
  case: string;
  snapshot?: number;
}

export async function withCore<T>(work: (core: Core) => Promise<T>, scratchPath?: string): Promise<T> {
  const homePath = scratchPath ?? defaultHomePath();
  const warn = (message: string): void => tell(`warning: ${message}`);
  try {
    const core = new Core(homePath, new SignatureFolders(defaultHomePath()), { isScratch: Boolean(scratchPath), warn });
    // The process exits at once when the reader of its output goes away, and must back up even then.
    const closeHome = (): void => core.home.close();
    process.once('exit', closeHome);
    try {
      return await work(core);
    } finally {
      await core.close().finally(() => process.off('exit', closeHome));
      const setAside = describeSetAside(homePath);
      if (setAside) warn(`${setAside} \`casebook repair\` brings it back.`);
    }
  } catch (error) {
    throw explained(homePath, error);
  }
}

async function sessionOn(core: Core): Promise<Session> {
  const { createApi } = await import('../service/service.ts');
  return { core, api: createApi(core, { importProgress: () => {} }) };
}

export function withLibrary<T>(work: (session: Session) => T | Promise<T>, scratchPath?: string): Promise<T> {
  return withCore(async (core) => work(await sessionOn(core)), scratchPath);
}

/** For work that must leave nothing behind. */
export async function withScratchLibrary<T>(work: (session: Session) => Promise<T>): Promise<T> {
  const scratch = createScratchHome();
  // The process exits at once when the reader of its output goes away.
  process.once('exit', scratch.release);
  return withLibrary(work, scratch.path);
}

export function withSnapshot<T>(
  options: SnapshotOptions,
  work: (snapshotId: string, session: Session) => Promise<T>,
): Promise<T> {
  return withSnapshotAlone(options, async (id, core) => work(id, await sessionOn(core)));
}

/** Without the API, whose code takes longer to load than a quick command takes to run. */
export function withSnapshotAlone<T>(
  options: SnapshotOptions,
  work: (snapshotId: string, core: Core) => Promise<T>,
): Promise<T> {
  return withCore(async (core) => {
    const [{ id, number }, ...others] = await caseApi(core).findSnapshots(options.case, options.snapshot);
    if (others.length > 0)
      tell(
        `Reading snapshot ${number}. The same import also made ${listed(others.map((other) => String(other.number)))}; choose with --snapshot.`,
      );
    return work(id, core);
  });
}

export function addSnapshotOptions(command: Command, caseIsRequired = true): Command {
  return command
    .addOption(new Option('--case <name>', 'the case to read').makeOptionMandatory(caseIsRequired))
    .option('--snapshot <n>', 'its snapshot, counted from 1 (default: the last imported)', parseSnapshotNumber);
}

export function parseSnapshotNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Snapshots are numbered from 1.');
  return Number(text);
}
