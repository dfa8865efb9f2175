import { isSecretFile } from './config-files.ts';
import { maskLines, maskSecrets } from './mask.ts';

export { maskSecretData } from './secret-data.ts';
export { isSecretFile };

/** Masks a file's text, keeping its lines. `mode` is given for a file of a MachineConfig. */
export function maskFile(path: string, text: string, mode?: number): string {
  return isSecretFile(path, mode) ? maskLines(text) : maskSecrets(text);
}
