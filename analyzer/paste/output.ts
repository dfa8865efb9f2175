import type { ObjectRef } from '../manifests/refs.ts';
import type { LogOrigin } from '../snapshot/log-origin.ts';
import type { TextRange } from '../text/range.ts';
import { counted } from '../text/words.ts';
import type { Command } from './command.ts';
import type { Cell, Line } from './lines.ts';
import type { PasteBlock } from './paste.ts';
import { apiVersionOf, type Resource } from './resources.ts';
import { mergeTrees, type Tree } from './tree.ts';

/** What one block shows of one object. */
export interface View extends TextRange {
  ref: ObjectRef;
  tree: Tree;
  /** In order of trust: a row is a summary, and a whole manifest needs nothing added. */
  detail: 'row' | 'part' | 'whole';
  /** True for a row of a table whose command asked for all of its kind. */
  isListed?: boolean;
}

export interface LogLine extends Cell {
  origin: LogOrigin | null;
}

/** A block, with all that was read from it. */
export interface Output extends PasteBlock {
  views: View[];
  lines: LogLine[];
  problems: { start: number; message: string }[];
  /** True for a table that nothing suggests was filtered. */
  isFullList?: boolean;
}

/** Reads the output that begins at `lines[at]`, if it is of the reader's form. `next` is the first line left over. */
export type Reader = (lines: Line[], at: number, command: Command | null) => { outputs: Output[]; next: number } | null;

export function viewOf(
  resource: Resource,
  { name, namespace }: { name: string; namespace: string },
  tree: Tree,
  range: TextRange,
  detail: View['detail'],
): View {
  const ref = { group: resource.group, kind: resource.kind, namespace: resource.namespaced ? namespace : '', name };
  const metadata = { name, namespace: ref.namespace || undefined };
  const identity = { apiVersion: apiVersionOf(resource), kind: resource.kind, metadata };
  return { ref, tree: mergeTrees(identity, tree), start: range.start, end: range.end, detail };
}

const NOUNS = new Map([
  ['ClusterOperator', 'operator'],
  ['MachineConfigPool', 'pool'],
  ['Node', 'node'],
  ['Pod', 'pod'],
  ['Event', 'event'],
  ['Machine', 'machine'],
]);

/** "5 nodes", "Node worker-1" */
export function labelOf(views: View[]): string {
  const owners = views.filter(
    ({ ref }) => ref.kind !== 'Event' && (ref.kind !== 'Endpoints' || views[0]?.ref.kind !== 'Service'),
  );
  const shown = owners.length > 0 ? owners : views;
  const { kind = '', name = '' } = shown[0]?.ref ?? {};
  if (shown.length === 1 && kind !== 'Event') return `${kind} ${name}`;
  return counted(shown.length, shown.every(({ ref }) => ref.kind === kind) ? (NOUNS.get(kind) ?? kind) : 'object');
}
