import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '#analyzer/text/words.ts';
import { OWNER_ONLY, replaceFile } from './disk.ts';
import { reasonOf } from './errors.ts';

/** Undefined if there is no such file. */
export function readJsonFile(path: string): unknown {
  try {
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
  } catch (error) {
    throw new Error(`${path} is damaged (${messageOf(error)}). Correct it or delete it.`, { cause: error });
  }
}

/** Another process sees either the old contents or the new. */
export function writeJsonFile(path: string, value: unknown): void {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: OWNER_ONLY });
    replaceFile(path, `${JSON.stringify(value, null, 2)}\n`);
  } catch (error) {
    throw new Error(`${path} could not be saved. ${reasonOf(error)}`, { cause: error });
  }
}
