import { MCO, refKey, type Kind, type ObjectRef } from '../manifests/refs.ts';
import { compareText } from '../text/words.ts';
import type { Pair } from './side.ts';

/** Stands for an object without the fields that always differ. */
export interface ObjectDigest {
  ref: ObjectRef;
  digest: string;
  /** Of all but its metadata and status: what someone configured. */
  specDigest: string;
  /** Set if it comes from a paste, and may have only some of its fields. */
  partial: boolean;
}

export const OBJECT_CHANGES = ['changed', 'only-before', 'only-after', 'partial', 'status', 'same'] as const;
/** `status`: only its status or metadata differ. `partial`: they differ, but one was pasted and may be incomplete. */
export type ObjectChange = (typeof OBJECT_CHANGES)[number];

export interface ComparedObject {
  ref: ObjectRef;
  change: ObjectChange;
}

export interface ComparedKind extends Kind, Pair<number> {}

export const CHANGE_WORDS: Record<ObjectChange, string> = {
  changed: 'Changed',
  'only-before': 'Only in first',
  'only-after': 'Only in second',
  partial: 'Pasted in part',
  status: 'Status or metadata',
  same: 'Same',
};

const SETTINGS_GROUPS = ['config.openshift.io', 'operator.openshift.io', 'imageregistry.operator.openshift.io', MCO];
/** These only report, and are compared as rows. */
const REPORTS = ['ClusterOperator', 'MachineConfigNode'];

/** The kinds by which a cluster is configured. */
export function isSettingsKind({ group, kind }: Kind): boolean {
  return SETTINGS_GROUPS.includes(group) && !REPORTS.includes(kind);
}

export function compareKinds({ before, after }: Pair<(Kind & { count: number })[]>): ComparedKind[] {
  const kinds = new Map<string, ComparedKind>();
  const tally = (side: keyof Pair<unknown>, { group, kind, count }: Kind & { count: number }): void => {
    const key = `${group}/${kind}`;
    kinds.set(key, { group, kind, before: 0, after: 0, ...kinds.get(key), [side]: count });
  };
  for (const kind of before) tally('before', kind);
  for (const kind of after) tally('after', kind);
  return [...kinds.values()].sort((a, b) => compareText(a.kind, b.kind) || compareText(a.group, b.group));
}

export function compareDigests({ before, after }: Pair<ObjectDigest[]>): ComparedObject[] {
  const later = new Map(after.map((object) => [refKey(object.ref), object]));
  const compared = before.map((object): ComparedObject => {
    const twin = later.get(refKey(object.ref));
    later.delete(refKey(object.ref));
    return { ref: object.ref, change: twin ? changeOf(object, twin) : 'only-before' };
  });
  return [...compared, ...[...later.values()].map(({ ref }): ComparedObject => ({ ref, change: 'only-after' }))]
    .map((object) => ({
      object,
      rank: OBJECT_CHANGES.indexOf(object.change),
      key: refKey({ ...object.ref, group: '' }),
    }))
    .sort((a, b) => a.rank - b.rank || compareText(a.key, b.key))
    .map(({ object }) => object);
}

function changeOf(before: ObjectDigest, after: ObjectDigest): ObjectChange {
  if (before.digest === after.digest) return 'same';
  if (before.partial || after.partial) return 'partial';
  return before.specDigest === after.specDigest ? 'status' : 'changed';
}
