import { isKind, KINDS, type ObjectRef } from '../../../analyzer/manifests/refs.ts';
import type { Fields } from '../../../analyzer/objects/fields.ts';
import { qualified, type NamedKind } from '../../../analyzer/objects/names.ts';
import type { Requirement } from '../../../analyzer/objects/selectors.ts';
import { byRow, Coder, type Coded } from '../../../analyzer/objects/tables/coded.ts';
import { follow, parseRelaxedPath } from '../../../analyzer/objects/tables/jsonpath.ts';
import { filterRows, sortKey, sortRows } from '../../../analyzer/objects/tables/query.ts';
import { buildTable, type ResourceTable } from '../../../analyzer/objects/tables/table.ts';
import type { Problem } from '../../../analyzer/snapshot/reader.ts';
import { textAt, type JsonObject } from '../../../analyzer/text/json.ts';
import { collectionTimeOf, fieldsOf, listedObjects, printerOf } from '../../workers/resource-listing.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';
import type { Core } from '../core.ts';
import { keptTable, requiredObject } from './holdings.ts';

/** Objects of one kind that a command line asks for. */
export interface Target {
  kind: NamedKind;
  namespaced: boolean;
  /** Unset for every namespace. */
  namespace?: string;
  /** Empty for every object. */
  names: string[];
}

export interface FieldTerm {
  path: string;
  value: string;
  equal: boolean;
}

export interface SelectionOptions {
  selector?: Requirement[];
  fieldSelector?: FieldTerm[];
  sortBy?: string;
}

/** The rows to print, in order. */
export interface Selection {
  target: Target;
  table: ResourceTable;
  rows: number[];
  /** Empty unless they were asked for. */
  bodies: JsonObject[];
  warnings: string[];
}

interface Source {
  table: ResourceTable;
  problems: Problem[];
  objects: Fields[];
  field(path: string): Promise<Coded<unknown>> | Coded<unknown>;
}

const ALWAYS_KNOWN = [KINDS.operator, KINDS.node, KINDS.pool, KINDS.config, KINDS.clusterVersion];

/** Reads the syntax of `--field-selector`. Unlike the API server, it takes any field. */
export function parseFieldSelector(text: string): FieldTerm[] {
  return text
    .split(',')
    .filter(Boolean)
    .map((term) => {
      const [, path, operator, value = ''] = /^\s*([\w.-]+)\s*(!=|==?)(.*)$/.exec(term) ?? [];
      if (!path) throw new Error(`"${term}" is not a field selector`);
      return { path, value: value.trim(), equal: operator !== '!=' };
    });
}

export async function select(
  core: Core,
  id: string,
  target: Target,
  options: SelectionOptions,
  withBodies: boolean,
): Promise<Selection> {
  const isWholeKind = target.namespace === undefined && target.names.length === 0;
  const source =
    isWholeKind && !withBodies ? await keptSource(core, id, target) : parsedSource(await core.snapshot(id), target);
  const { table, objects } = source;
  const warnings = source.problems.map(({ source: file, message }) => `${file}: ${message}`);

  let rows = filterRows(table, { selector: options.selector });
  for (const { path, value, equal } of options.fieldSelector ?? []) {
    // The API server reads an absent switch as false.
    const matches = (found: unknown): boolean => textAt(found) === value || (found === undefined && value === 'false');
    rows = rows.filter(byRow(await source.field(path), (found) => matches(found) === equal));
  }
  if (options.sortBy && rows.length > 0) {
    const keys = await source.field(options.sortBy);
    if (keys.values.every((key) => key === undefined))
      warnings.push(`no ${target.kind.kind} has the field ${options.sortBy}, so they are not sorted by it.`);
    rows = sortRows(rows, keys, sortKey);
  }
  return { target, table, rows, warnings, bodies: withBodies ? rows.map((row) => objects[row]?.body ?? {}) : [] };
}

/** The objects of that name; failing that, if `byPrefix`, those whose names begin with it. */
export function findNamed(
  data: SnapshotData,
  { kind, namespace }: Target,
  name: string,
  byPrefix = false,
): ObjectRef[] {
  const inScope = data.cache.sightings(kind, namespace);
  const exact = inScope.filter((sighting) => sighting.name === name);
  const found = exact.length > 0 || !byPrefix ? exact : inScope.filter((sighting) => sighting.name.startsWith(name));
  if (found.length > 0) return found.map(({ group, kind, namespace, name }) => ({ group, kind, namespace, name }));
  const elsewhere = data.cache.sightings(kind).find((sighting) => sighting.name === name);
  const hint = elsewhere ? `'s namespace ${namespace}; try -n ${elsewhere.namespace}` : '';
  throw new Error(`${qualified(kind.plural, kind)} "${name}" not found in this snapshot${hint}`);
}

/** An empty list shows that the cluster had none. Without it, nobody may have asked. */
export function wasCollected(data: SnapshotData, kind: NamedKind): boolean {
  const list = `/${kind.group || 'core'}/${kind.plural}.yaml`;
  return ALWAYS_KNOWN.some((known) => isKind(known, kind)) || data.files().some(({ source }) => source.endsWith(list));
}

async function keptSource(core: Core, id: string, { kind: { group, kind } }: Target): Promise<Source> {
  const table = await keptTable(core, id, { group, kind });
  return {
    table,
    problems: table.problems,
    objects: [],
    field: (path) => core.derive(id, 'resourceField', { group, kind }, path),
  };
}

function parsedSource(data: SnapshotData, target: Target): Source {
  const { kind, namespace, names } = target;
  const collected = collectionTimeOf(data);
  data.parseProblems.clear();
  const named = names.flatMap((name) => findNamed(data, target, name));
  const objects =
    names.length > 0
      ? named.map((ref) => fieldsOf(requiredObject(data, ref), collected))
      : [...listedObjects(data, kind, collected, namespace)];
  const printer = printerOf(data, kind, objects[0]?.text('apiVersion') ?? '');
  return {
    table: buildTable(kind, printer, objects, collected?.at ?? null),
    problems: [...data.parseProblems.values()],
    objects,
    field(path) {
      const [steps, coder] = [parseRelaxedPath(path), new Coder<unknown>()];
      for (const { body } of objects) coder.add(follow(steps, body)[0]);
      return coder.coded;
    },
  };
}
