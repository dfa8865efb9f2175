import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** Real archives and reports, which are other people's work and so stay outside the project. */
export const SHARED = join(import.meta.dirname, '../../../shared');
export const hasSharedData = existsSync(join(SHARED, 'data'));
export const sharedData = (path: string) => join(SHARED, 'data', path);
