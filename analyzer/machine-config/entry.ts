import { compareText } from '../text/words.ts';

export const OS_KINDS = ['osImage', 'extensionsImage', 'kernelArguments', 'kernelType', 'extensions', 'fips'] as const;
/** `ignition` is any other part of the Ignition config, named by its path. */
export const ENTRY_KINDS = ['file', 'unit', 'link', 'directory', 'user', 'ignition', ...OS_KINDS] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/**
 * How a config writes an entry where several ways give the same result, such as a default that is spelled out. The
 * daemon compares whole records, so to it each of these parts is a change like any other.
 */
export type Spelling = Record<string, string>;

/** One thing that a MachineConfig sets, in a form that is the same however the config spells it. */
export interface Entry {
  kind: EntryKind;
  name: string;
  /** Mode, owner, enabled state and the like; defaults are left out unless they are worth showing. */
  attributes: Record<string, string>;
  /** What the diff shows. Null if there is no text: see `note`. */
  text: string | null;
  note: string | null;
  /** Equal for two entries exactly when their contents are; null if the contents were withheld. */
  fingerprint: string | null;
  spelling: Spelling;
  /** The parts that a fragment can set on their own, such as `mode` or one drop-in, with their values. */
  fields: Map<string, string>;
  /** What it puts on the node's disk, as far as that could be decoded. */
  files: DiskFile[];
  /** The structure behind `text`, for an entry that is shown as YAML. */
  value?: unknown;
}

export interface DiskFile {
  path: string;
  /** Null for a binary file. */
  text: string | null;
  /** Given where `text` may not say it all. */
  bytes?: Uint8Array;
  /** Where the config gives one. A file that only its owner may read is masked whole. */
  mode?: number;
}

export interface DecodedConfig {
  name: string;
  controllerVersion: string;
  releaseVersion: string;
  /** The pool of a rendered config, or the role label of a fragment. */
  role: string;
  /** Whether the controller has yet to merge it with others. */
  isFragment: boolean;
  /** By `entryKey`, in the config's own order. */
  entries: Map<string, Entry>;
  /** Kinds of entry that the collector removed, so that their absence means nothing. */
  withheld: Set<EntryKind>;
}

export interface EntryLabel {
  key: string;
  kind: EntryKind;
  name: string;
}

export function formatMode(mode: number): string {
  return `0${mode.toString(8).padStart(3, '0')}`;
}

export function entryKey({ kind, name }: Pick<Entry, 'kind' | 'name'>): string {
  return `${kind}:${name}`;
}

export function labelOf(entry: Entry): EntryLabel {
  return { key: entryKey(entry), kind: entry.kind, name: entry.name };
}

/** Every entry that any of the configs has, once, by kind and name. */
export function entriesOf(...configs: DecodedConfig[]): Entry[] {
  return [...new Map(configs.flatMap((config) => [...config.entries])).values()].sort(
    (a, b) => ENTRY_KINDS.indexOf(a.kind) - ENTRY_KINDS.indexOf(b.kind) || compareText(a.name, b.name),
  );
}
