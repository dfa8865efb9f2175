import type { Kind, KubeObject } from '../manifests/refs.ts';
import { listAt, numberAt, textAt } from '../text/json.ts';
import { compareText } from '../text/words.ts';

export const REQUEST_COUNT: Kind = { group: 'apiserver.openshift.io', kind: 'APIRequestCount' };

interface Caller {
  user: string;
  agent: string;
  count: number;
  /** The most used first. `apis` are the names of APIRequestCounts. */
  verbs: string[];
  apis: string[];
}

export interface Callers {
  /** All requests of the last 24 hours. */
  total: number;
  /** Those whose callers are not told, since only the busiest of each hour and API server are. */
  unattributed: number;
  /** The busiest first. */
  callers: Caller[];
}

/** Who called these APIs in the 24 hours before collection. The current hour is one of those. */
export function callersOf(counts: KubeObject[]): Callers {
  const servers = counts.flatMap(({ ref, body }) => {
    const day = listAt(body, 'status', 'last24h').flatMap((hour) => listAt(hour, 'byNode'));
    return (day.length > 0 ? day : listAt(body, 'status', 'currentHour', 'byNode')).map((node) => ({
      api: ref.name,
      node,
    }));
  });
  const calls = servers.flatMap(({ api, node }) =>
    listAt(node, 'byUser').flatMap((by) => {
      const byVerb = listAt(by, 'byVerb');
      return (byVerb.length > 0 ? byVerb : [by]).map((use) => ({
        api,
        user: textAt(by, 'username'),
        agent: textAt(by, 'userAgent'),
        verb: textAt(use, 'verb'),
        count: numberAt(use, 'requestCount') ?? 0,
      }));
    }),
  );
  const sum = (some: { count: number }[]): number => some.reduce((all, { count }) => all + count, 0);
  const mostUsed = (own: typeof calls, key: 'verb' | 'api'): string[] =>
    [...Map.groupBy(own, (call) => call[key])].sort(([, a], [, b]) => sum(b) - sum(a)).map(([name]) => name);
  const callers = [...Map.groupBy(calls, ({ user, agent }) => `${user}\n${agent}`).values()].map((own) => ({
    user: own[0]?.user ?? '',
    agent: own[0]?.agent ?? '',
    count: sum(own),
    verbs: mostUsed(own, 'verb'),
    apis: mostUsed(own, 'api'),
  }));
  const total = sum(servers.map(({ node }) => ({ count: numberAt(node, 'requestCount') ?? 0 })));
  return {
    total,
    unattributed: Math.max(0, total - sum(callers)),
    callers: callers.sort((a, b) => b.count - a.count || compareText(a.user, b.user)),
  };
}
