import { parse as parseToml } from 'smol-toml';
import { flagAt, listAt, textAt, textsAt } from '../manifests/json.ts';

export const REGISTRIES_PATH = '/etc/containers/registries.conf';

export interface Registry {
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

/** Why the daemon of 4.`minor` drains for this change, or null if the change only adds and it does not. */
export function whyRegistriesDrain(before: Registries, after: Registries, minor: number): string | null {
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
