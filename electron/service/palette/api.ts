import { isKind, KINDS, refTo, type Kind, type ObjectRef } from '#analyzer/manifests/refs.ts';
import { withNames } from '#analyzer/objects/names.ts';
import { best, scoreOf, wordsOf, type Findable } from '#analyzer/search/rank.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';
import type { Core } from '../core.ts';

export type Place =
  | { type: 'object'; ref: ObjectRef }
  | { type: 'kind'; kind: Kind; count: number }
  | { type: 'file'; source: string; name: string; isLog: boolean; isText: boolean; line?: number };

export interface PaletteApi {
  /** The objects, kinds and files whose names best match. A path may be followed by `:line`, as search prints it. */
  findPlaces(snapshotId: string, typed: string): Promise<{ place: Place; score: number }[]>;
}

interface Entry extends Findable {
  target: Place;
  /** Settles ties: a node is more often wanted than its Lease. */
  bonus: number;
}

const MOST_FOUND = 40;
const FAVOURED = [KINDS.operator, KINDS.node, KINDS.pool, KINDS.pod];

const indexes = new WeakMap<SnapshotData, { entries: Entry[]; events?: Entry[] }>();

export function paletteApi(core: Core): PaletteApi {
  return {
    async findPlaces(snapshotId, typed) {
      const data = await core.snapshot(snapshotId);
      const index = indexes.get(data) ?? {
        entries: [...kindEntries(data), ...objectEntries(data, false), ...fileEntries(data)],
      };
      indexes.set(data, index);

      const [, path, line] = /^\s*(\S+?):(\d{1,10})(?::|\s*$)/.exec(typed) ?? [];
      const words = wordsOf(typed);
      // Events outnumber all else, and nobody knows their names.
      const wantsEvents = words.some((word) => /^(?:ev|events?)$|\.[0-9a-f]{16}$/.test(word));
      const entries = wantsEvents ? index.entries.concat((index.events ??= objectEntries(data, true))) : index.entries;
      const ranked = (among: Entry[], own: string[]): { place: Place; score: number }[] =>
        best(among, MOST_FOUND, (entry) => {
          const score = scoreOf(own, entry);
          return score && score + entry.bonus;
        }).map(({ item, score }) => ({ place: item.target, score }));

      const named = (wanted: string): Entry[] =>
        entries.filter(({ target }) => target.type === 'file' && `/${target.source}`.endsWith(`/${wanted}`));
      const atLine = path ? ranked(named(path), wordsOf(path)) : [];
      if (atLine.length > 0)
        return atLine.map(({ place, score }) => ({ place: { ...place, line: Number(line) }, score }));
      return ranked(entries, words);
    },
  };
}

function namesOf(kind: Kind): string[] {
  const { plural, shortNames } = withNames(kind);
  return [kind.kind.toLowerCase(), plural, ...shortNames];
}

function kindEntries(data: SnapshotData): Entry[] {
  return data.cache.kinds().map(({ group, kind, count }) => ({
    name: withNames({ group, kind }).plural,
    place: group,
    kinds: namesOf({ group, kind }),
    target: { type: 'kind', kind: { group, kind }, count },
    bonus: 1.5,
  }));
}

function objectEntries(data: SnapshotData, events: boolean): Entry[] {
  return data.cache.kinds().flatMap((kind) => {
    if ((kind.kind === 'Event') !== events) return [];
    const [kinds, bonus] = [namesOf(kind), FAVOURED.some((other) => isKind(kind, other)) ? 1 : 0.4];
    return data.cache.occurrences(kind).map(({ name, namespace }): Entry => ({
      name: name.toLowerCase(),
      place: namespace,
      kinds,
      target: { type: 'object', ref: refTo(kind, name, namespace) },
      bonus,
    }));
  });
}

function fileEntries(data: SnapshotData): Entry[] {
  const [ofLog, ofFile] = [['file', 'log', 'logs'], ['file']];
  return data.cache.files().map(({ source, origin, role, size, embedded }): Entry => {
    const nameAt = source.lastIndexOf('/') + 1;
    // Every container's log has the same file name, so it goes by its pod and container too.
    const name = [origin?.pod, origin?.pod && origin.program, source.slice(nameAt)].filter(Boolean).join(' · ');
    return {
      name: name.toLowerCase(),
      place: source.slice(0, nameAt).toLowerCase(),
      kinds: origin ? ofLog : ofFile,
      target: { type: 'file', source, name, isLog: origin !== null, isText: role !== 'binary' },
      bonus: size === 0 || embedded ? -0.9 : origin?.live ? 0.2 : 0,
    };
  });
}
