import { counted } from '../../analyzer/text/words.ts';
import type { Core } from '../service/core.ts';
import { importApi, type ImportProgress, type ImportTarget, type Input } from '../service/imports.ts';
import type { Published } from '../service/publish-import.ts';
import type { SignatureFiles } from '../service/signature-files.ts';
import { standardInput } from './standard-input.ts';
import { showStatus, tell } from './terminal.ts';

/** Imports paths, of which `-` is standard input. Ctrl+C cancels, and leaves nothing behind. */
export async function importPaths(core: Core, paths: string[], target: ImportTarget = {}): Promise<Published> {
  const api = importApi(core, showProgress);
  const inputs = paths.map((path): Input => (path === '-' ? { name: 'stdin', chunks: standardInput() } : path));
  await warnOfSignatureErrors(core.signatures);
  const jobId = 'cli';
  const cancel = (): void => {
    api.cancelImport(jobId);
    if (paths.includes('-')) process.stdin.destroy();
  };
  process.on('SIGINT', cancel).on('SIGTERM', cancel);
  try {
    const result = await api.importInputs({ jobId, inputs, ...target });
    if (result.status === 'cancelled') throw new Error('Cancelled. Nothing was imported.');
    return result;
  } finally {
    process.off('SIGINT', cancel).off('SIGTERM', cancel);
    showStatus('');
  }
}

export async function warnOfSignatureErrors(files: SignatureFiles): Promise<void> {
  for (const error of (await files.catalogue()).errors) tell(`warning: a signature is left out: ${error}`);
}

function showProgress({ stage, bytesRead, bytesTotal, files }: ImportProgress): void {
  const share = bytesTotal > 0 ? ` ${Math.min(100, Math.floor((bytesRead / bytesTotal) * 100))}%,` : '';
  showStatus(stage === 'reading' ? `Reading:${share} ${counted(files, 'file')}` : 'Diagnosing');
}
