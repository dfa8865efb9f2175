import { messageOf } from '#analyzer/text/words.ts';

const NO_ROOM = 'There is no room left on the disk.';
const NO_SUCH_FILE = 'There is no such file or folder.';
const DENIED = 'Permission is denied.';

const REASONS = new Map([
  ['ENOENT', NO_SUCH_FILE],
  ['ENOTDIR', NO_SUCH_FILE],
  ['EISDIR', 'It is a folder.'],
  ['EACCES', DENIED],
  ['EPERM', DENIED],
  ['EBUSY', 'Another program has it open.'],
  ['EROFS', 'The disk is read-only.'],
  ['ENOSPC', NO_ROOM],
  ['EDQUOT', NO_ROOM],
  ['SQLITE_FULL', NO_ROOM],
]);

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** The system's own messages name files in the making, which mean nothing to the user. */
export function reasonOf(error: unknown): string {
  return REASONS.get(codeOf(error)) ?? messageOf(error);
}
