import { randomUUID } from 'node:crypto';
import { dirname, join } from 'node:path';
import { ticketHeading, type TicketHeading } from '#analyzer/casework/ticket-heading.ts';
import { clusterConflict, gravestSnapshot } from '#analyzer/diagnosis/headline.ts';
import type { Part } from '#analyzer/snapshot/states.ts';
import { claimPath } from '#analyzer/text/unique-path.ts';
import { counted, shortened, unique } from '#analyzer/text/words.ts';
import { readHeadline } from '#db/cache/cache.ts';
import type { SnapshotDefinition, SnapshotRecord } from '#db/library/snapshot-tables.ts';
import { nameOfInput, type Input } from '../../import/inputs.ts';
import type { WrittenStore } from '../../import/pipeline.ts';
import type { WorkerPool } from '../../workers/pool.ts';
import type { Core } from '../core.ts';
import { syncFile } from '../disk/disk.ts';
import type { SignatureFiles } from '../signature-files.ts';
import { mendStores } from '../storage/mend.ts';

/** Where an import goes. With nothing set, into a new case named after the inputs. */
export interface ImportTarget {
  /** The case to add snapshots to, made if there is none of that name. */
  caseName?: string;
  /** The snapshot to add evidence to. */
  snapshotId?: string;
  newCaseName?: string;
  /** Imports it even if the case already holds the same data. */
  again?: boolean;
}

export interface Published {
  /**
   * `duplicate` means that nothing was changed, and `snapshots` are those that hold the same data already. `mended` means
   * that their stored copy was damaged, and has been replaced.
   */
  status: 'imported' | 'added' | 'duplicate' | 'mended';
  snapshots: SnapshotRecord[];
}

interface FinishedPass {
  core: Core;
  pool: WorkerPool;
  /** Those that the workers have, which the user may have changed since. */
  signatures: SignatureFiles;
  signal: AbortSignal;
  inputs: Input[];
  written: WrittenStore;
  storePath: string;
}

interface Draft {
  id: string;
  label: string;
  cachePath: string;
  stamp: string;
  definition: SnapshotDefinition;
}

const LONGEST_NAME = 80;

/** Makes snapshots, or evidence for one, of a store that has just been written. One commit publishes it all. */
export async function publishImport(pass: FinishedPass, target: ImportTarget): Promise<Published> {
  const { core, written, storePath } = pass;
  const { home } = core;
  const { library } = home;
  const duplicate = (): Published | null => {
    const caseId = target.snapshotId
      ? library.snapshotTables.snapshot(target.snapshotId)?.caseId
      : library.caseTables.caseByName(target.caseName ?? '')?.id;
    const holders =
      target.again || caseId === undefined ? [] : library.snapshotTables.snapshotsWith(caseId, written.fingerprint);
    const snapshots = holders.filter(({ id }) => id === (target.snapshotId ?? id));
    return snapshots.length > 0 ? { status: 'duplicate', snapshots } : null;
  };
  const roots = unique(written.states.flat().map(({ path }) => path));
  const mended = await mendStores(core, pass.pool, { path: storePath, fingerprint: written.fingerprint, roots });
  const known = duplicate();
  // An archive that is given with no case in mind was given for this.
  const isForNoCase = !target.again && (target.caseName ?? target.snapshotId) === undefined;
  if (mended.length > 0 && (known || isForNoCase)) return { status: 'mended', snapshots: known?.snapshots ?? mended };
  if (known) return known;

  // The diagnosis cannot begin while the archive streams: its last file may change which cluster states it holds.
  const storeId = randomUUID();
  const [, drafts] = await Promise.all([
    pass.pool.shrinkTo(written.states.length),
    Promise.all(written.states.map((parts, position) => draftOf(pass, storeId, parts, position))),
    syncFile(storePath),
  ]);
  const evidence = target.snapshotId === undefined ? null : await evidenceFor(core, target.snapshotId, drafts);
  const ticket =
    (target.caseName ?? target.snapshotId ?? target.newCaseName) === undefined ? ticketOf(pass, drafts) : null;
  pass.signal.throwIfAborted();

  return library.exclusively((): Published => {
    const meanwhile = duplicate();
    if (meanwhile) return meanwhile;
    home.publishStore(storePath, storeId);
    if (evidence)
      return { status: 'added', snapshots: [library.snapshotTables.addParts(evidence.snapshotId, evidence.parts)] };

    const taken = new Set(library.caseTables.cases().map(({ name }) => name));
    const name =
      target.caseName ??
      claimPath(target.newCaseName ?? (ticket?.number || ticket?.title || nameForCase(pass.inputs)), taken);
    const record = library.caseTables.caseByName(name) ?? library.caseTables.createCase(name);
    const caseId = record.id;
    if (ticket?.number) library.caseTables.changeCase({ ...record, ...ticket });
    const snapshots = drafts.map(({ id, label, cachePath, definition }) => {
      home.publishCache(cachePath, id);
      return library.snapshotTables.addSnapshot(caseId, id, label, definition.parts);
    });
    return { status: 'imported', snapshots };
  });
}

async function draftOf(pass: FinishedPass, storeId: string, parts: Part[], position: number): Promise<Draft> {
  const { core, pool, written, storePath } = pass;
  const id = randomUUID();
  const cachePath = join(dirname(storePath), `${id}.db`);
  const { fingerprint, indexes } = written;
  const definition = {
    collectedAt: null,
    parts: parts.map(({ path, ranges }) => ({ storeId, root: path, ranges: ranges ?? null, fingerprint })),
  };
  const stamp = core.stampOf(definition, pass.signatures);
  await pool.run('buildCache', {
    path: cachePath,
    stamp,
    definition,
    stores: new Map([[storeId, { path: storePath, indexes }]]),
  });
  return { id, label: labelOfState(pass, position), cachePath, stamp, definition };
}

/** Evidence must be one state, and of the snapshot's own cluster. */
async function evidenceFor(
  core: Core,
  snapshotId: string,
  drafts: Draft[],
): Promise<{ snapshotId: string; parts: SnapshotDefinition['parts'] }> {
  const advice = 'Nothing was added. Import it as a snapshot of its own.';
  const [draft] = drafts;
  if (!draft || drafts.length > 1)
    throw new Error(`It shows ${drafts.length} different clusters or times, which are never blended. ${advice}`);
  const own = readHeadline(draft.cachePath, draft.stamp);
  const conflict = own && clusterConflict((await core.snapshot(snapshotId)).cache.document('headline'), own);
  if (conflict) throw new Error(`It comes from another cluster than the snapshot: ${conflict}. ${advice}`);
  return { snapshotId, parts: draft.definition.parts };
}

function labelOfState({ inputs, written: { states } }: FinishedPass, position: number): string {
  if (states.length === 1) return labelOf(inputs);
  const path = states[position]?.[0]?.path ?? '';
  const siblings = states.filter(([main]) => main?.path === path);
  const name = path.replace(/!?\/$/, '') || 'loose files';
  return siblings.length > 1
    ? `${name}, part ${states.slice(0, position + 1).filter((state) => siblings.includes(state)).length}`
    : name;
}

function labelOf(inputs: Input[]): string {
  const [first = '', ...others] = inputs.map(nameOfInput);
  return others.length === 0 ? first : `${first} and ${counted(others.length, 'other file')}`;
}

/** Pasted text has no file's name, so it is named by its own heading, or else by what is wrong. */
function ticketOf({ inputs }: FinishedPass, drafts: Draft[]): TicketHeading | null {
  const [input, ...others] = inputs;
  if (typeof input !== 'object' || !('text' in input) || others.length > 0) return null;
  const heading = ticketHeading(input.text);
  if (heading.number || heading.title) return heading;
  const headlines = drafts.map(({ cachePath, stamp }) => ({ headline: readHeadline(cachePath, stamp) }));
  return { number: '', title: shortened(gravestSnapshot(headlines)?.headline?.finding?.title ?? '', LONGEST_NAME) };
}

function nameForCase(inputs: Input[]): string {
  return labelOf(inputs).replace(/(?<=.)(?:\.tar)?\.(?:tar|tgz|gz|xz|zst|bz2|zip)$/i, '');
}
