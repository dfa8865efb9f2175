import { diffRows, type DiffRow, type DiffSide } from '../diff/line-diff.ts';
import { maskFile } from '../redaction/mask-files.ts';
import { splitLines } from '../text/decode.ts';
import { compareText, unique } from '../text/words.ts';
import { actionFor, gravest, type Action, type DisruptionContext } from './disruption.ts';
import { ENTRY_KINDS, OS_KINDS, type DecodedConfig, type Entry, type EntryKind } from './entries.ts';

/** In the order in which they deserve attention. */
export const CHANGE_GROUPS = ['content', 'os', 'digests'] as const;
export type ChangeGroup = (typeof CHANGE_GROUPS)[number];

export interface EntryLabel {
  key: string;
  kind: EntryKind;
  name: string;
}

export interface ConfigChange extends EntryLabel {
  change: 'added' | 'removed' | 'modified';
  group: ChangeGroup;
  /** The fragment that supplies the entry, if it can be known. */
  source: string | null;
  action: Action;
}

export interface ConfigDiff {
  from: string;
  to: string;
  changes: ConfigChange[];
  /** Files with the same bytes, written differently. The daemon counts them as changed. */
  reencoded: EntryLabel[];
  unchanged: EntryLabel[];
  /** Entries that one side withholds, so that nothing is known about them. */
  unavailable: EntryLabel[];
  withheldKinds: EntryKind[];
  action: Action;
}

export interface DiffContext extends DisruptionContext {
  sourceOf(config: DecodedConfig, key: string): string | null;
}

/** The two sides of one entry. */
export interface EntryComparison {
  attributes: { name: string; before: string | null; after: string | null }[];
  notes: { before: string | null; after: string | null };
  rows: DiffRow[];
}

/** A diff, and the means to look into any of its entries. */
export interface ConfigComparison {
  diff: ConfigDiff;
  entry(key: string, revealSecrets: boolean): EntryComparison;
}

export function diffConfigs(from: DecodedConfig, to: DecodedConfig, context: DiffContext): ConfigDiff {
  const withheldKinds = unique([...from.withheld, ...to.withheld]);
  const diff: ConfigDiff = {
    from: from.name,
    to: to.name,
    changes: [],
    reencoded: [],
    unchanged: [],
    unavailable: [],
    withheldKinds,
    action: 'none',
  };
  const actions: Action[] = withheldKinds.includes('file') && from.name !== to.name ? ['unknown'] : [];

  const entries = [...new Map([...from.entries, ...to.entries])].sort(
    ([, a], [, b]) => ENTRY_KINDS.indexOf(a.kind) - ENTRY_KINDS.indexOf(b.kind) || compareText(a.name, b.name),
  );
  for (const [key, entry] of entries) {
    const [before, after] = [from.entries.get(key), to.entries.get(key)];
    const label = { key, kind: entry.kind, name: entry.name };
    const action = actionFor(entry, !after, context);
    const outcome = withheldKinds.includes(entry.kind) ? 'unavailable' : compare(before, after);
    if (outcome === 'unchanged' || outcome === 'unavailable' || outcome === 'reencoded') {
      diff[outcome].push(label);
      if (outcome !== 'unchanged') actions.push(outcome === 'reencoded' || action === 'none' ? action : 'unknown');
    } else {
      const source = context.sourceOf(after ? to : from, key);
      diff.changes.push({ ...label, change: outcome, group: groupOf(entry, before, after), source, action });
      actions.push(action);
    }
  }
  diff.changes.sort((a, b) => CHANGE_GROUPS.indexOf(a.group) - CHANGE_GROUPS.indexOf(b.group));
  return { ...diff, action: gravest(actions) };
}

function compare(before?: Entry, after?: Entry): ConfigChange['change'] | 'unchanged' | 'unavailable' | 'reencoded' {
  if (!before) return 'added';
  if (!after) return 'removed';
  if (!sameAttributes(before, after)) return 'modified';
  if (before.fingerprint === null || after.fingerprint === null) return 'unavailable';
  if (before.fingerprint !== after.fingerprint) return 'modified';
  return before.encoding === after.encoding ? 'unchanged' : 'reencoded';
}

function sameAttributes(a: Entry, b: Entry): boolean {
  return JSON.stringify(a.attributes) === JSON.stringify(b.attributes);
}

function groupOf(entry: Entry, before?: Entry, after?: Entry): ChangeGroup {
  if (OS_KINDS.some((kind) => kind === entry.kind)) return 'os';
  if (!before?.text || !after?.text || before.text === after.text || !sameAttributes(before, after)) return 'content';
  const withoutDigests = (text: string): string => text.replace(/@sha256:[0-9a-f]{64}/g, '');
  return withoutDigests(before.text) === withoutDigests(after.text) ? 'digests' : 'content';
}

export function compareEntry(
  from: DecodedConfig,
  to: DecodedConfig,
  key: string,
  revealSecrets: boolean,
): EntryComparison {
  const [before, after] = [from.entries.get(key), to.entries.get(key)];
  const names = unique([before, after].flatMap((entry) => Object.keys(entry?.attributes ?? {})));
  const endsDiffer =
    Boolean(before?.text && after?.text) && before?.text?.endsWith('\n') !== after?.text?.endsWith('\n');
  const side = (entry?: Entry): DiffSide => {
    const text = entry?.text ?? '';
    const marker = endsDiffer && !text.endsWith('\n') ? ['\\ No newline at end of file'] : [];
    // Carriage returns stay in the compared lines, because adding them is a change.
    const lines = text === '' ? [] : text.replace(/\n$/, '').split('\n');
    const shown = splitLines(revealSecrets ? text : maskFile(entry?.kind === 'file' ? entry.name : '', text));
    return { lines: [...lines, ...marker], shown: [...shown, ...marker] };
  };
  const note = (config: DecodedConfig, entry?: Entry): string | null =>
    entry ? entry.note : config.withheld.has((before ?? after)?.kind ?? 'file') ? 'Contents not available' : null;
  const notes = { before: note(from, before), after: note(to, after) };
  // Beside a side that cannot be shown, the other is neither added nor removed.
  const rows = diffRows(side(before), side(after)).map((row) =>
    notes.before || notes.after ? { ...row, changed: false } : row,
  );
  return {
    attributes: names.map((name) => ({
      name,
      before: before?.attributes[name] ?? null,
      after: after?.attributes[name] ?? null,
    })),
    notes,
    rows,
  };
}
