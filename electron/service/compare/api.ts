import { compareSnapshots, type Comparison } from '#analyzer/compare/comparison.ts';
import {
  compareDigests,
  compareKinds,
  isSettingsKind,
  type ComparedKind,
  type ComparedObject,
} from '#analyzer/compare/objects.ts';
import { compareProfiles, type ProfileRow } from '#analyzer/compare/profiles.ts';
import type { Pair } from '#analyzer/compare/side.ts';
import type { DiffRow } from '#analyzer/diff/line-diff.ts';
import { diffObjects, type ObjectDiffOptions } from '#analyzer/diff/object-diff.ts';
import { describeRef, KINDS, refKey, refTo, uniqueRefs, type Kind, type ObjectRef } from '#analyzer/manifests/refs.ts';
import type { JsonObject } from '#analyzer/text/json.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';
import type { Core } from '../core.ts';
import { sideOf } from './side.ts';

/** Each takes the ids of two snapshots, which may be of different cases. */
export interface CompareApi {
  compareSnapshots(ids: Pair<string>): Promise<Comparison>;
  comparedProfiles(ids: Pair<string>): Promise<ProfileRow[]>;
  comparedKinds(ids: Pair<string>): Promise<ComparedKind[]>;
  /** Without a kind, the cluster's settings, of the kinds that both snapshots hold. */
  comparedObjects(ids: Pair<string>, kind: Kind | null): Promise<ComparedObject[]>;
  /** The MachineConfigs that differ, without the rendered ones. Null unless both snapshots hold some. */
  comparedFragments(ids: Pair<string>): Promise<ComparedObject[] | null>;
  /** A side that lacks its object is empty. */
  diffAcrossSnapshots(ids: Pair<string>, refs: Pair<ObjectRef>, options: ObjectDiffOptions): Promise<DiffRow[]>;
}

export function compareApi(core: Core): CompareApi {
  async function both<T>(ids: Pair<string>, read: (data: SnapshotData) => T): Promise<Pair<T>> {
    const [before, after] = await Promise.all([core.snapshot(ids.before), core.snapshot(ids.after)]);
    return { before: read(before), after: read(after) };
  }

  async function comparedKinds(ids: Pair<string>): Promise<ComparedKind[]> {
    return compareKinds(await both(ids, (data) => data.cache.kinds()));
  }

  async function objectsOf(ids: Pair<string>, kinds: Kind[]): Promise<ComparedObject[]> {
    const bare = kinds.map(({ group, kind }) => ({ group, kind }));
    const [before, after] = await Promise.all([
      core.derive(ids.before, 'objectDigests', bare),
      core.derive(ids.after, 'objectDigests', bare),
    ]);
    return compareDigests({ before, after });
  }

  return {
    comparedKinds,

    compareSnapshots: async (ids) => compareSnapshots(await both(ids, sideOf)),

    async comparedProfiles(ids) {
      const [before, after] = await Promise.all([
        core.derive(ids.before, 'profile'),
        core.derive(ids.after, 'profile'),
      ]);
      const later = new Set(after.changes.map(({ ref }) => refKey(ref)));
      const shared = before.changes.filter(({ ref, action }) => action === 'added' && later.has(refKey(ref)));
      const objects = await objectsOf(ids, uniqueRefs(shared.map(({ ref }) => refTo(ref, ''))));
      const graphs = await both(ids, (data) => data.graph);
      return compareProfiles(
        { before: { profile: before, index: graphs.before }, after: { profile: after, index: graphs.after } },
        objects.flatMap(({ ref, change }) => (change === 'changed' ? ref : [])),
      );
    },

    async comparedObjects(ids, kind) {
      if (kind) return objectsOf(ids, [kind]);
      const shared = (await comparedKinds(ids)).filter(({ before, after }) => before > 0 && after > 0);
      return objectsOf(ids, shared.filter(isSettingsKind));
    },

    async comparedFragments(ids) {
      const counts = await both(ids, (data) => data.count(KINDS.config));
      if (counts.before === 0 || counts.after === 0) return null;
      return (await objectsOf(ids, [KINDS.config])).filter(
        ({ ref, change }) => !ref.name.startsWith('rendered-') && change !== 'same' && change !== 'status',
      );
    },

    async diffAcrossSnapshots(ids, refs, options) {
      const data = await both(ids, (side) => side);
      const [before, after] = [bodyIn(data.before, refs.before), bodyIn(data.after, refs.after)];
      if (!before && !after) throw new Error(`${describeRef(refs.before)} is in neither snapshot.`);
      return diffObjects(before, after, options);
    },
  };
}

/** An object that is there but unreadable must not pass for one that was deleted. */
function bodyIn(data: SnapshotData, ref: ObjectRef): JsonObject | null {
  const body = data.object(ref)?.body ?? null;
  const problem = body ? undefined : data.problemWith(ref);
  if (problem) throw new Error(`${problem.source}: ${problem.message}`);
  return body;
}
