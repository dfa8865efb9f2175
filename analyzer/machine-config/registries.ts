import { parse as parseToml } from 'smol-toml';
import { flagAt, listAt, textAt, textsAt } from '../text/json.ts';
import type { Cost, DisruptionContext, Step } from './cost.ts';

export const REGISTRIES_PATH = '/etc/containers/registries.conf';

interface Registry {
  prefix: string;
  location: string;
  blocked: boolean;
  insecure: boolean;
  byDigestOnly: boolean;
  mirrors: { location: string; pullFrom: string; insecure: boolean }[];
}

export interface Registries {
  search: string[];
  /** By the image names that each applies to. */
  byScope: Map<string, Registry>;
}

/** Null if the text is not TOML. */
export function readRegistries(text: string): Registries | null {
  let root: unknown;
  try {
    root = parseToml(text);
  } catch {
    return null;
  }
  const registries = listAt(root, 'registry').map((registry) => ({
    prefix: textAt(registry, 'prefix'),
    location: textAt(registry, 'location'),
    blocked: flagAt(registry, 'blocked') ?? false,
    insecure: flagAt(registry, 'insecure') ?? false,
    byDigestOnly: flagAt(registry, 'mirror-by-digest-only') ?? false,
    mirrors: listAt(registry, 'mirror').map((mirror) => ({
      location: textAt(mirror, 'location'),
      pullFrom: textAt(mirror, 'pull-from-mirror'),
      insecure: flagAt(mirror, 'insecure') ?? false,
    })),
  }));
  return {
    search: textsAt(root, 'unqualified-search-registries'),
    byScope: new Map(registries.map((registry) => [registry.prefix || registry.location, registry])),
  };
}

/** The daemon reloads CRI-O for a change to the registries, and looks into the file to see whether it must drain. */
export function registriesCost({ before, after }: Step, context: DisruptionContext): Cost {
  const { minor, singleNode, overridesRegistryDrain, policies } = context;
  if (singleNode) return { action: 'reload', reason: 'CRI-O is reloaded; a single node is never drained.' };
  if (minor === 7) return { action: 'drain', reason: 'In 4.7 the node is drained before CRI-O is reloaded.' };
  // The preview of node disruption policies forgot the override, and 4.20 dropped it.
  if (overridesRegistryDrain && minor !== null && minor >= 14 && minor <= 19 && !(minor === 16 && policies))
    return {
      action: 'reload',
      reason: 'CRI-O is reloaded. The ConfigMap image-registry-override-drain rules out a drain.',
    };
  const [old, next] = [before, after].map((entry) => (entry?.text === null ? null : readRegistries(entry?.text ?? '')));
  if (!old || !next) return { action: 'unknown', reason: 'It depends on the registries, which cannot be read.' };
  const why = whyRegistriesDrain(old, next, minor ?? Infinity);
  return why
    ? { action: 'drain', reason: `The node is drained before CRI-O is reloaded, because ${why}.` }
    : { action: 'reload', reason: 'CRI-O is reloaded without a drain, because running pods lose no source of images.' };
}

/** Why the daemon of this release drains for this change, or null if the change only adds and it does not. */
function whyRegistriesDrain(before: Registries, after: Registries, minor: number): string | null {
  if (before.search.some((name, position) => after.search[position] !== name))
    return 'a search registry is removed or moved';
  if ([...before.byScope.keys()].some((scope) => !after.byScope.has(scope))) return 'a registry is removed';
  // Mirrors have had a setting of their own since 4.13.
  const isByDigest = (mirror: Registry['mirrors'][number]): boolean => minor >= 13 && mirror.pullFrom === 'digest-only';
  for (const [scope, next] of after.byScope) {
    const old = before.byScope.get(scope);
    if (!old) {
      const isSafe = minor >= 13 && next.mirrors.length > 0 ? next.mirrors.every(isByDigest) : next.byDigestOnly;
      if (isSafe) continue;
      return 'a new registry is not limited to pulls by digest';
    }
    if (minor < 10 && !next.byDigestOnly && JSON.stringify(old) === JSON.stringify(next))
      return 'before 4.10 even an unchanged registry must be limited to pulls by digest';
    const settings = [
      'prefix',
      'location',
      'blocked',
      'insecure',
      ...(minor < 13 ? ['byDigestOnly' as const] : []),
    ] as const;
    if (settings.some((setting) => old[setting] !== next[setting])) return 'the settings of a registry change';
    if (old.mirrors.some(({ location }) => !next.mirrors.some((mirror) => mirror.location === location)))
      return 'a mirror is removed';
    for (const mirror of next.mirrors.filter((other) => !isByDigest(other))) {
      const known = old.mirrors.find(({ location }) => location === mirror.location);
      if (known ? known.pullFrom !== mirror.pullFrom : !next.byDigestOnly)
        return 'a new or changed mirror is not limited to pulls by digest';
    }
  }
  return null;
}
