import { maskSecrets } from '../../redaction/mask.ts';
import { isObject, valueAt } from '../../text/json.ts';
import { readRegistries, type Registries } from '../registries.ts';
import { readKeys } from './keys.ts';
import { changedValues, type Term, type Values } from './term.ts';

/** Registries and their mirrors, by name rather than by their position in the file. Null if it is not TOML. */
export function readRegistrySettings(text: string): Values | null {
  const [registries, keys] = [readRegistries(text), readKeys('toml', text)];
  if (!registries || !keys) return null;
  return new Map([...[...keys].filter(([key]) => !/^registry(?:\[|$)/.test(key)), ...describeRegistries(registries)]);
}

function describeRegistries({ byScope }: Registries): [string, string][] {
  const traits = (...words: (string | false)[]): string => words.filter(Boolean).join(', ');
  return [...byScope].flatMap(([scope, { location, blocked, insecure, byDigestOnly, mirrors }]): [string, string][] => [
    [
      `Registry ${scope}`,
      traits(
        blocked ? 'blocked' : 'allowed',
        insecure && 'insecure',
        location !== scope && location && `at ${location}`,
      ),
    ],
    ...mirrors.map((mirror, position): [string, string] => [
      `Mirror ${mirror.location} of ${scope}`,
      traits(
        mirror.pullFrom || (byDigestOnly ? 'digest-only' : 'tags and digests'),
        mirror.insecure && 'insecure',
        mirrors.length > 1 && position === 0 && 'tried first',
      ),
    ]),
  ]);
}

/** Names the registries whose credentials differ, and never the credentials. Null unless these are pull secrets. */
export function credentialTerms(before: string, after: string): Term[] | null {
  const [old, next] = [credentialsIn(before), credentialsIn(after)];
  if (!old || !next || old.size + next.size === 0) return null;
  return changedValues('credential', old, next).map((term) => ({
    ...term,
    name: `Credential for ${maskSecrets(term.name)}`,
    before: null,
    after: null,
  }));
}

function credentialsIn(text: string): Values | null {
  try {
    const auths = text.trim() === '' ? {} : valueAt(JSON.parse(text), 'auths');
    if (!isObject(auths)) return null;
    const secretOf = (login: unknown): string =>
      JSON.stringify(['auth', 'username', 'password', 'identitytoken'].map((field) => valueAt(login, field)));
    return new Map(Object.entries(auths).map(([registry, login]) => [registry, secretOf(login)]));
  } catch {
    return null;
  }
}
