import type { AddressPair, ConfigAddress, Proposal } from '#analyzer/machine-config/address.ts';

export type ConfigRoute =
  /** `entry` is the key of the entry to open first. */
  | { view: 'config-diff'; pair?: AddressPair; entry?: string }
  /** `mismatch` counts the snapshot's mismatches from 0. `configs` replace those that it would show. */
  | { view: 'config-three'; mismatch?: number; configs?: (ConfigAddress | null)[] }
  /** `entry` is the key or path of the open entry, and `find` a text to mark in it. */
  | { view: 'config-files'; config?: ConfigAddress; entry?: string; find?: string }
  | { view: 'config-try'; proposal?: Proposal }
  | { view: 'pools' | 'configs'; open?: string };

/** The views that buttons lead to, rather than tabs. */
export const CONFIG_TOOLS = {
  'config-three': 'Compare three configs',
  'config-try': 'Preview a change',
  'config-files': 'Browse their files',
} as const;
