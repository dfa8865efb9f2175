import type { ImportTarget, Input } from '../service/imports/api.ts';
import type { Published } from '../service/imports/publish.ts';
import type { Session } from './session.ts';
import { standardInput } from './standard-input.ts';
import { showStatus, tell } from './terminal.ts';

/** Imports paths, of which `-` is standard input. Ctrl+C cancels, and leaves nothing behind. */
export async function importPaths(
  { api }: Session<'imports'>,
  paths: string[],
  target: ImportTarget = {},
): Promise<Published> {
  const inputs = paths.map((path): Input => (path === '-' ? { name: 'stdin', chunks: standardInput() } : path));
  warnOfSignatureErrors(await api.signatureErrors());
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

export function warnOfSignatureErrors(errors: string[]): void {
  for (const error of errors) tell(`warning: a signature is left out: ${error}`);
}
