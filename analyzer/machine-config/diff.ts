import { unique } from '../text/words.ts';
import { compareEntries, type EntryComparison } from './compare-entry.ts';
import { gravest, VERSION_UNKNOWN, type Action, type Cost, type DisruptionContext } from './cost.ts';
import { assumesNoLayering, costOf, groundsOf, type Ground } from './disruption.ts';
import {
  entriesOf,
  labelOf,
  OS_KINDS,
  type DecodedConfig,
  type Entry,
  type EntryKind,
  type EntryLabel,
} from './entry.ts';
import { summariseChange } from './gist.ts';
import { changedFields, noOrigin, type Origin } from './origin.ts';
import { assumesDefaultPolicy } from './policy.ts';
import { alikeFrom, describeRespelling, respelledParts } from './spelling.ts';

/** In the order in which they deserve attention. */
export const CHANGE_GROUPS = ['content', 'os', 'digests'] as const;
export type ChangeGroup = (typeof CHANGE_GROUPS)[number];

export interface CostedEntry extends EntryLabel, Cost {
  /** A few words, such as "2 keys". */
  gist: string;
}

export interface ConfigChange extends CostedEntry {
  change: 'added' | 'removed' | 'modified';
  group: ChangeGroup;
  origin: Origin;
}

export interface ConfigDiff {
  from: string;
  to: string;
  changes: ConfigChange[];
  /** Entries that give the same result, but are written differently. The daemon counts them as changed. */
  reencoded: CostedEntry[];
  unchanged: EntryLabel[];
  /** Entries that one side withholds, so that nothing is known about them. */
  unavailable: EntryLabel[];
  /** Files that at least one side cannot decode. They are in one of the lists above too. */
  undecodable: EntryLabel[];
  withheldKinds: EntryKind[];
  action: Action;
  grounds: Ground[];
  singleNode: boolean;
  assumesDefaultPolicy: boolean;
  assumesNoLayering: boolean;
  /** Set if either is a fragment, whose effect depends on the others of its pool. */
  fragments: { areNamesakes: boolean } | null;
  /** The builds of the controller that rendered the two, if both are known and they differ. */
  controllers: { from: string; to: string; sameRelease: boolean } | null;
}

/** A config to compare, and what its own snapshot knows about it. */
export interface Side {
  config: DecodedConfig;
  originOf(entry: Entry, fields?: string[]): Origin;
}

/** A diff, and the means to look into any of its entries. */
export interface ConfigComparison {
  diff: ConfigDiff;
  entry(key: string, revealSecrets: boolean): EntryComparison;
}

export function sideWithoutOrigins(config: DecodedConfig): Side {
  return { config, originOf: () => noOrigin(null) };
}

export function compareSides(from: Side, to: Side, context: DisruptionContext): ConfigComparison {
  return {
    diff: diffConfigs(from, to, context),
    entry: (key, revealSecrets) => compareEntries(from.config, to.config, key, revealSecrets),
  };
}

export function diffConfigs(fromSide: Side, toSide: Side, context: DisruptionContext): ConfigDiff {
  const [from, to] = [fromSide.config, toSide.config];
  const withheldKinds = unique([...from.withheld, ...to.withheld]);
  const lists: Pick<ConfigDiff, 'changes' | 'reencoded' | 'unchanged' | 'unavailable' | 'undecodable'> = {
    changes: [],
    reencoded: [],
    unchanged: [],
    unavailable: [],
    undecodable: [],
  };
  const actions: Action[] = withheldKinds.length > 0 && from !== to ? ['unknown'] : [];

  for (const entry of entriesOf(from, to)) {
    const label = labelOf(entry);
    const [before, after] = [from.entries.get(label.key), to.entries.get(label.key)];
    const outcome = withheldKinds.includes(entry.kind) ? 'unavailable' : compareEntry(before, after);
    if ([before, after].some((side) => side?.fingerprint?.startsWith('raw:'))) lists.undecodable.push(label);
    if (outcome === 'unchanged') {
      lists.unchanged.push(label);
      continue;
    }
    const cost = costOf({ entry, before, after, to }, context);
    if (outcome === 'unavailable') {
      lists.unavailable.push(label);
      if (from !== to) actions.push(cost.action === 'none' ? 'none' : 'unknown');
      continue;
    }
    if (outcome === 'reencoded') {
      const areFragments = from.isFragment && to.isFragment;
      const respelled = before && after && respellingOf(before, after, cost, areFragments, context.minor);
      if (respelled) lists.reencoded.push({ ...label, ...respelled });
      else lists.unchanged.push(label);
      continue;
    }
    const group = groupOf(entry, before, after);
    const gist = group === 'digests' ? '' : summariseChange(before, after);
    const origin = originOfChange(fromSide, toSide, before, after);
    lists.changes.push({ ...label, ...cost, change: outcome, group, gist, origin });
  }
  lists.changes.sort((a, b) => CHANGE_GROUPS.indexOf(a.group) - CHANGE_GROUPS.indexOf(b.group));
  const costed = [...lists.changes, ...lists.reencoded];
  const grounds = groundsOf(from, to, costed.length > 0, context);
  return {
    from: from.name,
    to: to.name,
    ...lists,
    withheldKinds,
    action: gravest([...actions, ...[...costed, ...grounds].map(({ action }) => action)]),
    grounds,
    singleNode: context.singleNode,
    assumesDefaultPolicy: assumesDefaultPolicy(context),
    assumesNoLayering: assumesNoLayering(context),
    fragments:
      from.isFragment || to.isFragment ? { areNamesakes: from.name === to.name && from.role === to.role } : null,
    controllers: differingControllers(from, to),
  };
}

/** Null for two fragments that the controller renders alike. */
function respellingOf(
  before: Entry,
  after: Entry,
  cost: Cost,
  areFragments: boolean,
  minor: number | null,
): (Cost & { gist: string }) | null {
  const evensOut = (part: string, release: number): boolean =>
    areFragments && alikeFrom(before, after, part) <= release;
  const parts = respelledParts(before, after).filter((part) => !evensOut(part, minor ?? 0));
  if (parts.length === 0) return null;
  const dependsOnVersion = minor === null && parts.every((part) => evensOut(part, Number.MAX_VALUE));
  return { ...(dependsOnVersion ? VERSION_UNKNOWN : cost), gist: describeRespelling(before, after, parts) };
}

export function compareEntry(
  before?: Entry,
  after?: Entry,
): ConfigChange['change'] | 'unchanged' | 'unavailable' | 'reencoded' {
  if (!before) return 'added';
  if (!after) return 'removed';
  if (!sameAttributes(before, after)) return 'modified';
  if (before.fingerprint === null || after.fingerprint === null) return 'unavailable';
  if (before.fingerprint !== after.fingerprint) return 'modified';
  return respelledParts(before, after).length === 0 ? 'unchanged' : 'reencoded';
}

function sameAttributes(a: Entry, b: Entry): boolean {
  return JSON.stringify(a.attributes) === JSON.stringify(b.attributes);
}

function groupOf(entry: Entry, before?: Entry, after?: Entry): ChangeGroup {
  if (OS_KINDS.some((kind) => kind === entry.kind)) return 'os';
  if (!before?.text || !after?.text || before.text === after.text || !sameAttributes(before, after)) return 'content';
  const withoutDigests = (text: string): string => text.replace(/@sha256:[0-9a-f]{64}/g, '@');
  return withoutDigests(before.text) === withoutDigests(after.text) ? 'digests' : 'content';
}

/** Asks about the part that changed, since a unit's text and its drop-ins can come from different fragments. */
function originOfChange(from: Side, to: Side, before?: Entry, after?: Entry): Origin {
  const changed = changedFields(before, after);
  const written = changed.filter((field) => after?.fields.has(field));
  if (after && (written.length > 0 || !before)) return to.originOf(after, written);
  // With no field changed, only the order did, which no one fragment decides.
  return before && (changed.length > 0 || !after)
    ? { ...from.originOf(before, changed), former: true }
    : noOrigin(null);
}

function differingControllers(from: DecodedConfig, to: DecodedConfig): ConfigDiff['controllers'] {
  if (!from.controllerVersion || !to.controllerVersion || from.controllerVersion === to.controllerVersion) return null;
  const sameRelease = from.releaseVersion !== '' && from.releaseVersion === to.releaseVersion;
  return { from: from.controllerVersion, to: to.controllerVersion, sameRelease };
}
