import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bytesToSave, type SavedTree } from '#analyzer/machine-config/browse.ts';
import type { DecodedConfig } from '#analyzer/machine-config/entry.ts';
import { textAt } from '#analyzer/text/json.ts';
import { messageOf } from '#analyzer/text/words.ts';

/**
 * Writes a config's files, or those of one entry, into a new folder inside `parent`. That folder starts empty and
 * gets no links, so a path that does not climb cannot lead out of it.
 */
export function saveTree(config: DecodedConfig, key: string | null, parent: string, revealSecrets: boolean): SavedTree {
  const entries = [...config.entries].filter(([own]) => key === null || own === key).map(([, entry]) => entry);
  if (!entries.some(({ files }) => files.length > 0)) throw new Error(`${config.name} has no such contents to save.`);
  const saved: SavedTree = { folder: makeNewFolder(parent, config.name), written: 0, masked: 0, skipped: [] };
  for (const entry of entries) {
    if (entry.text === null && entry.files.length === 0)
      saved.skipped.push({ path: entry.name, reason: entry.note ?? '' });
    for (const file of entry.files) {
      try {
        const target = join(saved.folder, ...stepsOf(file.path));
        const contents = bytesToSave(file, revealSecrets);
        if (!contents) throw new Error('It holds a secret, and secrets are hidden');
        mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
        // A customer's modes are not applied: nothing saved here should be executable or readable by others.
        writeFileSync(target, contents.bytes, { flag: 'wx', mode: 0o600 });
        saved.written++;
        saved.masked += Number(contents.masked);
      } catch (error) {
        saved.skipped.push({ path: file.path, reason: messageOf(error) });
      }
    }
  }
  return saved;
}

function stepsOf(path: string): string[] {
  // Windows also splits at backslashes, takes a colon for a drive or stream, and ignores trailing dots and spaces.
  const steps = path.split(process.platform === 'win32' ? /[/\\:]/ : '/').filter((step) => step !== '' && step !== '.');
  if (steps.length === 0 || steps.some((step) => /^[. ]+$/.test(step)))
    throw new Error('Its path could lead out of the folder');
  return steps;
}

function makeNewFolder(parent: string, name: string): string {
  const base =
    name
      .replace(/[^\w.-]+/g, '-')
      .replace(/^[.-]+/, '')
      .slice(0, 100) || 'config';
  for (let attempt = 1; ; attempt++) {
    const folder = join(parent, attempt === 1 ? base : `${base}-${attempt}`);
    try {
      mkdirSync(folder, { mode: 0o700 });
      return folder;
    } catch (error) {
      const code = textAt(error, 'code');
      if (code === 'ENOENT') throw new Error(`${parent}: there is no such folder.`, { cause: error });
      if (code !== 'EEXIST') throw error;
    }
  }
}
