import { KINDS, type Kind } from '#analyzer/manifests/refs.ts';
import { qualified } from '#analyzer/objects/names.ts';
import { unique } from '#analyzer/text/words.ts';
import type { ApiOf } from '../../service/local-service.ts';
import { findCaseInUse, withParts, withSnapshotParts } from '../session.ts';

/** What the line holds so far. */
interface Given {
  flags: Map<string, string>;
  args: string[];
  begun: string;
}

type Finder = (api: ApiOf<'selection' | 'logs'>, id: string, given: Given) => Promise<string[]>;

const CASE_NAMES = ['case', 'with-case'];

/** By the name of a flag or an argument, which means the same in every command. Only `--name` is a new name. */
const FINDERS = new Map<string, Finder>([
  ['namespace', (api, id) => api.listNamespaces(id)],
  ['node', (api, id) => namesOf(api, id, KINDS.node)],
  ['pool', (api, id) => namesOf(api, id, KINDS.pool)],
  [
    'kind',
    (api, id, given) => (given.begun.includes('/') ? kindsWithNames(api, id, given) : kindNames(api, id, given)),
  ],
  ['name', objectNames],
  ['pod', (api, id, given) => (given.begun.includes('/') ? kindsWithNames(api, id, given) : podNames(api, id, given))],
  ['container', containerNames],
  ['unit', async (api, id) => (await api.listLogs(id)).flatMap(({ kind, name }) => (kind === 'journal' ? name : []))],
]);

/** The values that the library has for a flag or an argument. */
export async function storedNames(name: string, given: Given): Promise<string[]> {
  if (CASE_NAMES.includes(name)) return withParts(['cases'], ({ api }) => api.listCases().map((record) => record.name));
  const find = FINDERS.get(name);
  const named = given.flags.get('case');
  const chosen = find && (named === undefined ? await findCaseInUse() : { case: named, snapshot: undefined });
  if (!find || !chosen) return [];
  const options = { case: chosen.case, snapshot: Number(given.flags.get('snapshot')) || chosen.snapshot };
  return unique(await withSnapshotParts(['selection', 'logs'], options, (id, { api }) => find(api, id, given)));
}

async function namesOf(api: ApiOf<'selection'>, id: string, kind: Kind, namespace?: string): Promise<string[]> {
  return (await api.listRefs(id, kind, namespace)).map(({ name }) => name);
}

async function kindNames(api: ApiOf<'selection'>, id: string, { begun }: Given): Promise<string[]> {
  const earlier = begun.slice(0, begun.lastIndexOf(',') + 1);
  const kinds = (await api.apiResources(id)).filter(({ isCollected }) => isCollected);
  const isFirst = ({ plural }: (typeof kinds)[number], at: number): boolean =>
    kinds.findIndex((other) => other.plural === plural) === at;
  return kinds.map((kind, at) => earlier + (isFirst(kind, at) ? kind.plural : qualified(kind.plural, kind)));
}

async function namesOfKind(api: ApiOf<'selection'>, id: string, word: string, { flags }: Given): Promise<string[]> {
  const [kind] = await api.findKinds(id, word);
  return kind ? namesOf(api, id, kind, kind.namespaced ? flags.get('namespace') : undefined) : [];
}

async function kindsWithNames(api: ApiOf<'selection'>, id: string, given: Given): Promise<string[]> {
  const word = given.begun.slice(0, given.begun.indexOf('/'));
  return (await namesOfKind(api, id, word, given)).map((name) => `${word}/${name}`);
}

/** A name follows its kind, except in `config`, where it comes first. */
function objectNames(api: ApiOf<'selection'>, id: string, given: Given): Promise<string[]> {
  const [kind] = given.args;
  if (given.begun.includes('/')) return kindsWithNames(api, id, given);
  return kind === undefined ? namesOf(api, id, KINDS.config) : namesOfKind(api, id, kind, given);
}

async function podNames(api: ApiOf<'logs'>, id: string, { flags }: Given): Promise<string[]> {
  const logs = await api.listLogs(id);
  return logs.flatMap(({ pod, namespace }) => (pod && namespace === (flags.get('namespace') ?? namespace) ? pod : []));
}

async function containerNames(api: ApiOf<'logs'>, id: string, { args: [wanted = ''] }: Given): Promise<string[]> {
  const start = wanted.slice(wanted.indexOf('/') + 1);
  return (await api.listLogs(id)).flatMap(({ pod, name }) => (pod && pod.startsWith(start) ? name : []));
}
