import { join } from 'node:path';
import * as z from 'zod/mini';
import { AUDIENCES } from '#analyzer/summary/document.ts';
import { readJsonFile, writeJsonFile } from './disk/json-file.ts';

/** Ids and view names only, so that a deleted case leaves none of its text here. */
const visit = z.object({ caseId: z.int(), snapshotId: z.string(), views: z.array(z.string()) });

const fields = {
  theme: z.enum(['system', 'light', 'dark']),
  /** An IANA name, or `system`. */
  timeZone: z.string(),
  /** In percent. */
  zoom: z.int().check(z.gte(50), z.lte(300)),
  /** Whether to start in the case that was open last. */
  reopen: z.boolean(),
  wasCaseOpen: z.boolean(),
  summaryAudience: z.enum(AUDIENCES),
  anonymize: z.boolean(),
  /** The latest first. */
  recent: z.array(visit),
  /** The share of the first part of each split, in percent. */
  splits: z.record(z.string(), z.number().check(z.gt(0), z.lt(100))),
  frame: z.nullable(z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), isMaximized: z.boolean() })),
};

export const preferenceChange = z.partial(z.strictObject(fields));
export type Preferences = z.infer<z.ZodMiniObject<typeof fields>>;
export type PreferenceChange = Partial<Preferences>;

const DEFAULTS: Preferences = {
  theme: 'system',
  timeZone: 'UTC',
  zoom: 100,
  reopen: true,
  wasCaseOpen: false,
  summaryAudience: 'engineering',
  anonymize: false,
  recent: [],
  splits: {},
  frame: null,
};

const fileIn = (homePath: string): string => join(homePath, 'preferences.json');

/** Nothing here is worth refusing to start over: whatever is damaged or unknown gives way to its default. */
export function readPreferences(homePath: string): Preferences {
  try {
    const stored: [string, unknown][] = Object.entries(readJsonFile(fileIn(homePath)) ?? {});
    const valid = stored.filter(([name, value]) => preferenceChange.safeParse({ [name]: value }).success);
    return { ...DEFAULTS, ...Object.fromEntries(valid) };
  } catch {
    return DEFAULTS;
  }
}

export function writePreferences(homePath: string, preferences: Preferences): void {
  writeJsonFile(fileIn(homePath), preferences);
}
