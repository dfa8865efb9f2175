import { pluralOf } from '../manifests/refs.ts';
import { resolveKind } from '../objects/names.ts';
import type { AuditEvent } from './event.ts';

/** Each text may list alternatives with commas. In a user, name or namespace, `*` stands for anything. */
export interface AuditFilter {
  /** A service account may be given as `NAMESPACE:NAME`. */
  user?: string;
  verb?: string;
  /** As `oc get` takes it, and perhaps with a subresource: `cm`, `deployments.apps`, `pods/exec`. */
  resource?: string;
  name?: string;
  namespace?: string;
  /** `403`, or `4xx`. */
  code?: string;
  agent?: string;
  /** When the request came in. `until` is the first moment that is left out. */
  from?: number;
  until?: number;
}

export const GROUPINGS = ['user', 'verb', 'resource', 'namespace', 'code', 'agent'] as const;
export type Grouping = (typeof GROUPINGS)[number];

export interface AuditQuery {
  filter: AuditFilter;
  by?: Grouping[];
  /** How many of the last requests, and of the slowest, to give. */
  latest?: number;
  slowest?: number;
  withHistogram?: boolean;
}

/** The key is '' for a request that has none, as a namespace. */
export const KEY_OF: Record<Grouping, (event: AuditEvent) => string> = {
  user: (event) => event.user,
  verb: (event) => event.verb,
  resource: (event) => event.target.resource,
  namespace: (event) => event.target.namespace,
  code: (event) => String(event.code ?? ''),
  agent: (event) => event.agent,
};

/** In a filter, it stands for that empty key. */
export const NO_KEY = '<none>';

type Test = (event: AuditEvent) => boolean;

/** Throws if the filter is malformed. */
export function eventTest({ user, verb, resource, name, namespace, code, agent, from, until }: AuditFilter): Test {
  const tests: Test[] = [];
  const add = (read: (event: AuditEvent) => string, wanted: string[], before = ''): void => {
    const pattern = new RegExp(`^${before}(?:${wanted.map(asPattern).join('|')})$`, 's');
    if (wanted.length > 0) tests.push((event) => pattern.test(read(event)));
  };
  add(KEY_OF.verb, alternatives(verb?.toLowerCase()));
  // A user's name may be a DN, and an agent's has any text, so a comma may be part of it.
  add(KEY_OF.user, user?.trim() ? [user.trim(), ...alternatives(user)] : [], '(?:system:serviceaccount:)?');
  add(KEY_OF.agent, agent?.trim() ? [agent.trim(), ...alternatives(agent).map((program) => `${program}/*`)] : []);
  add(KEY_OF.namespace, alternatives(namespace));
  add((event) => event.target.name, alternatives(name));
  add(KEY_OF.code, alternatives(code).map(codePattern));
  const resources = alternatives(resource?.toLowerCase()).map(resourceTest);
  if (resources.length > 0) tests.push((event) => resources.some((test) => test(event)));
  if (from !== undefined || until !== undefined)
    tests.push(({ receivedAt }) => receivedAt >= (from ?? -Infinity) && receivedAt < (until ?? Infinity));
  return (event) => tests.every((test) => test(event));
}

function alternatives(text = ''): string[] {
  return text.split(',').flatMap((each) => each.trim() || []);
}

function asPattern(text: string): string {
  return text === NO_KEY ? '' : text.replace(/[^\w*]/g, '\\$&').replace(/\*+/g, '.*');
}

function codePattern(text: string): string {
  if (text !== NO_KEY && !/^[1-5](?:\d\d|\dx|xx)$/i.test(text))
    throw new Error(`"${text}" is no HTTP status. Write it like 403 or 5xx`);
  return text.replace(/x+/i, '*');
}

function resourceTest(text: string): Test {
  const [named = '', wantedPart] = text.split('/');
  const [word = '', ...qualifier] = named.split('.');
  const wantedGroup = qualifier.join('.').replace(/^v\d\w*(?:\.|$)/, '');
  const names = [text === NO_KEY ? '' : word, pluralOf(word), resolveKind(named, [])?.plural];
  return ({ target: { resource, group, subresource } }) =>
    names.includes(resource) && group.startsWith(wantedGroup) && (wantedPart ?? subresource) === subresource;
}

/** "user dev-2, verb delete" */
export function describeFilter(filter: AuditFilter, timeText: (time: number) => string): string {
  return Object.entries(filter)
    .flatMap(([key, value]: [string, string | number | undefined]) =>
      value ? `${key} ${typeof value === 'number' ? timeText(value) : value}` : [],
    )
    .join(', ');
}
