import { isKind, KINDS, refTo, type Kind, type KubeObject, type ObjectRef } from '#analyzer/manifests/refs.ts';
import { seenThrough, viewOf } from '#analyzer/objects/api-views.ts';
import { isEventKind } from '#analyzer/objects/events.ts';
import type { Fields } from '#analyzer/objects/fields.ts';
import { qualified, type NamedKind } from '#analyzer/objects/names.ts';
import { matchesField, type FieldTerm, type Requirement } from '#analyzer/objects/selectors.ts';
import { fullName, fullNodeName } from '#analyzer/objects/short-names.ts';
import { byRow, Coder, type Coded } from '#analyzer/objects/tables/coded.ts';
import { follow, parseRelaxedPath } from '#analyzer/objects/tables/jsonpath.ts';
import { filterRows, sortKey, sortRows } from '#analyzer/objects/tables/query.ts';
import { buildTable, fieldInTable, refAt, type ResourceTable } from '#analyzer/objects/tables/table.ts';
import type { Problem } from '#analyzer/snapshot/reader.ts';
import type { JsonObject } from '#analyzer/text/json.ts';
import { collectionTimeOf, fieldsOf, listedObjects, printerOf } from '../../workers/resource-listing.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';
import type { Core } from '../core.ts';
import { heldKinds, howItWent, keptTable, requiredObject } from './inventory.ts';

/** Objects of one kind that a command or a client asks for. */
export interface Target {
  kind: NamedKind;
  namespaced: boolean;
  /** Unset for every namespace. */
  namespace?: string;
  /** Empty for every object. */
  names: string[];
}

export interface SelectionOptions {
  selector?: Requirement[];
  fieldSelector?: FieldTerm[];
  sortBy?: string;
  /** A name that no object has stands for those that begin with it. */
  byPrefix?: boolean;
  /** Nodes, and what is named after them, may be named as the window shows them. */
  byShortName?: boolean;
  withBodies?: boolean;
}

/** The rows to print, in order. */
export interface Selection {
  target: Target;
  table: ResourceTable;
  rows: number[];
  /** Empty unless they were asked for. */
  bodies: JsonObject[];
  warnings: string[];
  /** A message for each name that the snapshot lacks. */
  missing: string[];
}

interface Source {
  table: ResourceTable;
  problems: Problem[];
  objects: Fields[];
  /** Only the values of these rows need be right. */
  field(path: string, rows: number[]): Promise<Coded<unknown>> | Coded<unknown>;
}

/** Parsing so few objects is quicker than having a thread go through their whole kind. */
const FEW_ROWS = 300;

export async function select(core: Core, id: string, target: Target, options: SelectionOptions): Promise<Selection> {
  const { selector, sortBy, byPrefix = false, byShortName, withBodies } = options;
  const data = await core.snapshot(id);
  const inFull = (name: string, kind: Kind, namespace?: string): string =>
    byShortName ? nameInFull(data, kind, name, namespace) : name;
  const fieldSelector = (options.fieldSelector ?? []).map((term) =>
    term.path === 'spec.nodeName' && term.value ? { ...term, value: inFull(term.value, KINDS.node) } : term,
  );
  const named = target.names.map((name) => ({
    name,
    refs: findNamed(data, target, inFull(name, target.kind, target.namespace), byPrefix),
  }));
  const stored = storedKind(data, target.kind);
  // Both kinds of event have the same columns, but not the same fields.
  const hasKeptTable = stored === target.kind || (isEventKind(stored) && fieldSelector.length === 0 && !sortBy);
  const source =
    target.namespace === undefined && named.length === 0 && hasKeptTable && !withBodies
      ? await keptSource(core, id, stored, target.kind)
      : parsedSource(data, target, named.length > 0 ? named.flatMap(({ refs }) => refs) : null);
  const { table, objects } = source;
  const warnings = source.problems.map(({ source: file, message }) => `${file}: ${message}`);

  let rows = filterRows(table, { selector });
  const terms = fieldSelector.map((term) => ({ term, atHand: fieldInTable(table, term.path) }));
  for (const { term, atHand } of terms.sort((a, b) => Number(!a.atHand) - Number(!b.atHand)))
    rows = rows.filter(byRow(atHand ?? (await source.field(term.path, rows)), (found) => matchesField(term, found)));
  if (sortBy && rows.length > 0) {
    const keys = await source.field(sortBy, rows);
    if (keys.values.every((key) => key === undefined))
      warnings.push(`no ${target.kind.kind} has the field ${sortBy}, so they are not sorted by it.`);
    rows = sortRows(rows, keys, sortKey);
  }
  return {
    target,
    table,
    rows,
    warnings,
    bodies: withBodies ? rows.map((row) => objects[row]?.body ?? {}) : [],
    missing: named.flatMap(({ name, refs }) => (refs.length > 0 ? [] : describeMissing(data, target, name))),
  };
}

export function selectedObject(data: SnapshotData, ref: ObjectRef): KubeObject {
  const view = viewOf(ref, heldKinds(data));
  return view ? seenThrough(view, requiredObject(data, { ...ref, ...view.of })) : requiredObject(data, ref);
}

export function storedKind(data: SnapshotData, kind: Kind): Kind {
  return viewOf(kind, heldKinds(data))?.of ?? kind;
}

export function nameInFull(data: SnapshotData, kind: Kind, name: string, namespace?: string): string {
  if (data.cache.occurrence(refTo(kind, name, namespace))) return name;
  const namesOf = (refs: ObjectRef[]): string[] => refs.map((ref) => ref.name);
  const nodes = namesOf(data.refs(KINDS.node));
  return isKind(kind, KINDS.node)
    ? fullNodeName(name, nodes)
    : fullName(name, namesOf(data.refs(kind, namespace)), nodes);
}

function findNamed(data: SnapshotData, { kind, namespace }: Target, name: string, byPrefix: boolean): ObjectRef[] {
  const stored = storedKind(data, kind);
  const one = data.cache.occurrence(refTo(stored, name, namespace));
  const inScope = one ? [one] : data.cache.occurrences(stored, namespace);
  const exact = inScope.filter((occurrence) => occurrence.name === name);
  const found =
    exact.length > 0 || !byPrefix ? exact : inScope.filter((occurrence) => occurrence.name.startsWith(name));
  return found.map((occurrence) => refTo(kind, occurrence.name, occurrence.namespace));
}

function describeMissing(data: SnapshotData, { kind, namespace }: Target, name: string): string {
  const elsewhere = data.cache.occurrences(kind).find((occurrence) => occurrence.name === name);
  const hint = elsewhere ? `'s namespace ${namespace}; try -n ${elsewhere.namespace}` : '';
  const end = howItWent(data, refTo(kind, name, namespace));
  return `${qualified(kind.plural, kind)} "${name}" not found in this snapshot${end ? `.${end}` : hint}`;
}

async function keptSource(core: Core, id: string, { group, kind }: Kind, shownAs: Kind): Promise<Source> {
  const table = await keptTable(core, id, { group, kind });
  return {
    table: { ...table, kind: shownAs },
    problems: table.problems,
    objects: [],
    async field(path, rows) {
      if (rows.length > FEW_ROWS) return core.derive(id, 'resourceField', { group, kind }, path);
      const data = await core.snapshot(id);
      const bodies = new Map(rows.map((row) => [row, data.object(refAt(table, row))?.body]));
      return valuesAt(
        path,
        table.names.codes.map((_, row) => bodies.get(row)),
      );
    },
  };
}

function parsedSource(data: SnapshotData, { kind, namespace }: Target, named: ObjectRef[] | null): Source {
  const collected = collectionTimeOf(data);
  data.parseProblems.clear();
  const view = viewOf(kind, heldKinds(data));
  const stored = named ? [] : [...listedObjects(data, view?.of ?? kind, collected, namespace)];
  const objects = named
    ? named.map((ref) => fieldsOf(selectedObject(data, ref), collected))
    : stored.map((fields) => (view ? fieldsOf(seenThrough(view, fields.object), collected) : fields));
  const printer = printerOf(data, kind, objects[0]?.text('apiVersion') ?? '');
  const bodies = objects.map(({ body }) => body);
  return {
    table: buildTable(kind, printer, objects, collected?.at ?? null),
    problems: [...data.parseProblems.values()],
    objects,
    field: (path) => valuesAt(path, bodies),
  };
}

function valuesAt(path: string, bodies: (JsonObject | undefined)[]): Coded<unknown> {
  const [steps, coder] = [parseRelaxedPath(path), new Coder<unknown>()];
  for (const body of bodies) coder.add(body && follow(steps, body)[0]);
  return coder.coded;
}
