import { existsSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { failedExamples } from '#analyzer/authoring/examples.ts';
import type { Finding } from '#analyzer/diagnosis/finding.ts';
import type { Signature } from '#analyzer/diagnosis/signature.ts';
import { ParseError } from '#analyzer/manifests/yaml.ts';
import { messageOf } from '#analyzer/text/words.ts';
import { Cache } from '#db/cache/cache.ts';
import type { SnapshotRecord } from '#db/library/snapshot-tables.ts';
import { WorkerPool } from '../../workers/pool.ts';
import { workerUrl } from '../../workers/worker-url.ts';
import type { Core } from '../core.ts';
import { replaceFile } from '../disk/disk.ts';

export interface ListedSignature extends Pick<Signature, 'id' | 'name' | 'area' | 'severity' | 'role'> {
  text: string;
  path: string;
  /** Only the user's own can be changed in the window. */
  origin: 'built-in' | 'own' | 'shared';
}

interface SignatureList {
  signatures: ListedSignature[];
  errors: string[];
  addedFolders: string[];
  /** Changes whenever a signature does. */
  digest: string;
}

export interface Trial {
  caseName: string;
  snapshot: SnapshotRecord;
  findings: Finding[];
  /** Set if the snapshot could not be read. */
  error?: string;
}

export interface SignatureApi {
  /** Reads the folders again, so that changes made outside the app take effect. */
  listSignatures(): Promise<SignatureList>;
  /** What a signature file would find in one case's snapshots. Nothing is kept. */
  trySignature(text: string, caseId: number): Promise<Trial[]>;
  /** Saves it among the user's own, in place of `replacedId` if that is given. Resolves to its id. */
  saveSignature(text: string, replacedId: string | null): Promise<string>;
  deleteSignature(id: string): Promise<void>;
  addSignatureFolder(path: string): void;
  removeSignatureFolder(path: string): void;
}

export function signatureApi(core: Core): SignatureApi {
  const { signatureFolders: folders, home } = core;

  async function listSignatures(): Promise<SignatureList> {
    core.reloadSignatures();
    const { entries, errors } = await core.signatures.catalogue();
    const signatures = entries.map(
      ({ signature: { id, name, area, severity, role }, text, path, isBuiltIn }): ListedSignature => {
        return {
          id,
          name,
          area,
          severity,
          role,
          text,
          path,
          origin: isBuiltIn ? 'built-in' : dirname(path) === folders.own ? 'own' : 'shared',
        };
      },
    );
    return { signatures, errors, addedFolders: folders.added(), digest: core.signatures.digest };
  }

  async function ownPathOf(id: string): Promise<string> {
    const listed = (await listSignatures()).signatures.find((signature) => signature.id === id);
    if (listed?.origin !== 'own') throw new Error(`${id} is not one of your own signatures.`);
    return listed.path;
  }

  async function findingsIn({ id }: SnapshotRecord, pool: WorkerPool, folder: string): Promise<Finding[]> {
    const definition = home.library.snapshotTables.definitionOf(id) ?? { collectedAt: null, parts: [] };
    const path = join(folder, `${id}.db`);
    await pool.run('buildCache', { path, stamp: 'trial', definition, stores: core.storesOf(definition) });
    const cache = Cache.open(path, 'trial');
    const findings = cache?.document('analysis').findings ?? [];
    cache?.close();
    return findings;
  }

  return {
    listSignatures,

    async trySignature(text, caseId) {
      const pool = new WorkerPool(workerUrl('import-worker'), { signatures: [await checked(text)] });
      const workspace = home.openWorkspace();
      const caseName = home.library.caseTables.caseById(caseId)?.name ?? '';
      try {
        return await Promise.all(
          home.library.snapshotTables.snapshots(caseId).map((snapshot) =>
            findingsIn(snapshot, pool, workspace.path).then(
              (findings) => ({ caseName, snapshot, findings }),
              (error: unknown) => ({ caseName, snapshot, findings: [], error: messageOf(error) }),
            ),
          ),
        );
      } finally {
        await pool.close();
        workspace.release();
      }
    },

    async saveSignature(text, replacedId) {
      const { id } = await checked(text);
      const replaced = replacedId === null ? null : await ownPathOf(replacedId);
      if (id !== replacedId && (await listSignatures()).signatures.some((other) => other.id === id))
        throw new Error(`The id ${id} is taken.`);
      const path = replaced && id === replacedId ? replaced : join(folders.own, `${id}.yaml`);
      mkdirSync(folders.own, { recursive: true });
      // A file of that name may exist without being listed, if it has a fault or another id.
      if (path !== replaced && existsSync(path)) throw new Error(`${path} exists already. Choose another id.`);
      replaceFile(path === replaced ? realpathSync(path) : path, text);
      if (replaced && replaced !== path) rmSync(replaced);
      core.reloadSignatures();
      return id;
    },

    async deleteSignature(id) {
      rmSync(await ownPathOf(id));
      core.reloadSignatures();
    },

    addSignatureFolder(path) {
      folders.add(path);
      core.reloadSignatures();
    },

    removeSignatureFolder(path) {
      folders.remove(path);
      core.reloadSignatures();
    },
  };
}

async function checked(text: string): Promise<Signature> {
  const { parseSignature } = await import('#analyzer/diagnosis/signature.ts');
  let signature: Signature;
  try {
    signature = parseSignature(text);
  } catch (error) {
    throw error instanceof ParseError ? new Error(`Line ${error.line}: ${error.message}`) : error;
  }
  const [failure] = failedExamples(signature);
  if (failure) throw new Error(`An example ${failure}`);
  return signature;
}
