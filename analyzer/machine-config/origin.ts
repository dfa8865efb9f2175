import type { ObjectRef } from '../manifests/refs.ts';
import { unique } from '../text/words.ts';
import { entryKey, type DecodedConfig, type Entry } from './entry.ts';

export interface Fragment {
  name: string;
  /** The KubeletConfig or other object from which it was generated. */
  owner: ObjectRef | null;
  /** Null if the snapshot lacks it. */
  config: DecodedConfig | null;
}

/** A pool's fragments in merge order, and what they merge to today. */
export interface Recipe {
  fragments: Fragment[];
  merged: DecodedConfig;
  /** Of the merged `spec`, as JSON. */
  size: number;
}

/** Where an entry of a rendered config comes from. */
export interface Origin {
  source: string | null;
  /** Set if it supplied what the change takes away, rather than what it brings. */
  former?: true;
  owner: ObjectRef | null;
  /** Said in place of a source. */
  remark: string | null;
  /** Other fragments that supply parts of it. The parts are named for files and units. */
  contributors: { fragment: string; parts: string[] }[];
  /** Fragments that set the same thing, and lose. */
  overrides: string[];
}

export function noOrigin(remark: string | null): Origin {
  return { source: null, owner: null, remark, contributors: [], overrides: [] };
}

/**
 * The last fragment to set a field supplies it. Fragments are edited in place, so one is named only while the merge
 * still gives the entry's value, and only if no later fragment is missing. `asked` are the fields in question.
 */
export function originIn({ fragments, merged }: Recipe, entry: Entry, asked = [...entry.fields.keys()]): Origin {
  const key = entryKey(entry);
  const isImage = entry.kind === 'osImage' || entry.kind === 'extensionsImage';
  const isAdditive = entry.kind === 'kernelArguments' || entry.kind === 'extensions' || entry.kind === 'user';
  const settersOf = (field?: string): Fragment[] =>
    fragments.filter(({ config }) => {
      // Generated fragments repeat the release's images, which they do not choose.
      if (isImage && config?.controllerVersion) return false;
      const own = config?.entries.get(key);
      return own && (field === undefined || own.fields.has(field));
    });
  const present = merged.entries.get(key);
  const holds = (field?: string): boolean =>
    present !== undefined && (field === undefined || present.fields.get(field) === entry.fields.get(field));

  const [field] = asked;
  const source = settersOf(field).at(-1);
  const missing = fragments
    .slice(source ? fragments.indexOf(source) + 1 : 0)
    .findLast(({ config }) => !config || config.withheld.has(entry.kind));
  if (missing) return noOrigin(`source unknown: the contents of ${missing.name} are not in this snapshot`);
  if (isImage && !source && holds(field)) return noOrigin('from the release');
  if (!source || entry.fingerprint === null || !holds(field))
    return noOrigin('source unknown: the pool’s MachineConfigs have changed since this was rendered');

  const supplied = [...entry.fields.keys()].filter(holds).flatMap((part) => {
    const supplier = settersOf(part).at(-1);
    return supplier && supplier !== source ? [{ fragment: supplier.name, part }] : [];
  });
  return {
    source: source.name,
    owner: source.owner,
    remark: null,
    contributors: [...Map.groupBy(supplied, ({ fragment }) => fragment)].map(([fragment, own]) => ({
      fragment,
      parts: isAdditive ? [] : own.map(({ part }) => part),
    })),
    overrides:
      isAdditive || field === undefined
        ? []
        : settersOf(field)
            .slice(0, -1)
            .map(({ name }) => name),
  };
}

/** The fields in which two states of an entry differ. */
export function changedFields(before: Entry | undefined, after: Entry | undefined): string[] {
  return unique([...(after?.fields.keys() ?? []), ...(before?.fields.keys() ?? [])]).filter(
    (field) => before?.fields.get(field) !== after?.fields.get(field),
  );
}
