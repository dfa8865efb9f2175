import { describe, expect, test } from 'vitest';
import { callersOf } from '#analyzer/audit/callers.ts';
import { answerAuditQuery } from '#analyzer/audit/tally.ts';
import { appendAuditIndex, indexAuditLog, MOST_WRITES, thinned } from '#analyzer/audit/writes.ts';
import { maskLogLines } from '#analyzer/logs/mask-log.ts';
import { encodeText } from '#analyzer/text/decode.ts';
import { auditEvent, auditLog } from '../support/audit.ts';
import { COLLECTED } from '../support/cluster.ts';

/** Each line is a piece of its own, so that no two stages of a request are read together. */
function ask(files: Record<string, string>, query = {}, linesAPass?: number) {
  const lines = Object.entries(files).flatMap(([source, text]) =>
    text.split(/(?<=\n)/).map((line, at) => ({ source, firstLine: at + 1, text: line })),
  );
  const lineAt = ({ source, line }) => files[source].split('\n')[line - 1];
  return answerAuditQuery({ filter: {}, ...query }, { lines: lines.length, pieces: () => lines, lineAt }, linesAPass);
}
const counts = (groups) => Object.fromEntries(groups.map(({ key, count }) => [key, count]));

const SCANNER = 'system:serviceaccount:backup:scanner';
const EVENTS = [
  auditEvent(30, 'dev-1', 'create deployments.apps shop/web', { code: 201, ms: 900 }),
  auditEvent(20, 'CN=Zoë "Z",O=Shop', 'delete configmaps shop/settings', { as: 'system:admin' }),
  auditEvent(10, SCANNER, 'list secrets', { code: 403, agent: 'scan/1.0' }),
  auditEvent(9, SCANNER, 'list secrets', { code: 403, agent: 'scan/1.0' }),
  auditEvent(8, 'dev-1', 'create pods/exec shop/web-1', { code: 101, ms: 90_000 }),
  auditEvent(7, 'probe', 'get ', { uri: '/healthz?verbose', code: 500, ms: 2000 }),
];
const LOG = auditLog(EVENTS);

describe('counting', () => {
  const watch = (id: string, stage: string) => auditEvent(5, 'watcher', 'watch pods', { id, stage, ms: 300_000 });
  const route = auditEvent(4, 'dev-1', 'get routes.route.openshift.io shop/web');
  const files = {
    first: auditLog([
      ...['RequestReceived', 'ResponseStarted'].map((stage) => watch('rotated', stage)),
      watch('still open', 'ResponseStarted'),
      auditEvent(4, 'dev-1', 'get pods', { id: 'lost', stage: 'RequestReceived' }),
      auditEvent(4, 'dev-1', 'get pods', { id: 'refused', stage: 'RequestReceived' }),
      route,
    ]),
    second: auditLog([
      watch('rotated', 'ResponseComplete'),
      auditEvent(4, 'dev-1', 'get pods', { id: 'refused', code: 403 }),
    ]),
    aggregated: auditLog([route]),
  };

  test.each([undefined, 2])('takes a request once, whatever its stages and logs (lines a pass: %s)', (linesAPass) => {
    for (const ordered of [files, Object.fromEntries(Object.entries(files).reverse())]) {
      const { total, groups } = ask(ordered, { by: ['user', 'code'] }, linesAPass);
      expect([total, counts(groups.user), counts(groups.code)]).toEqual([
        5,
        { 'dev-1': 3, watcher: 2 },
        { 200: 3, 403: 1, '': 1 },
      ]);
    }
  });

  test('tells thousands of requests apart', () => {
    const many = auditLog(Array.from({ length: 9000 }, () => auditEvent(1, 'dev-1', 'get pods')));
    expect(ask({ many, copy: many }).total).toBe(9000);
  });

  test('gives the last and the slowest, without streams, and a histogram of all', () => {
    const { requests, slowest, histogram } = ask({ LOG }, { latest: 2, slowest: 2, withHistogram: true });
    expect(requests.map(({ line, uri }) => [line, uri])).toEqual([
      [5, '/api/v1/namespaces/shop/pods/web-1'],
      [6, '/healthz?verbose'],
    ]);
    expect(slowest.map(({ durationMs }) => durationMs)).toEqual([2000, 900]);
    const sum = (key) => histogram.bars.reduce((all, bar) => all + bar[key], 0);
    expect(['lines', 'warnings', 'errors'].map(sum)).toEqual([6, 2, 1]);
  });
});

test.each([
  [{ user: 'backup:scanner' }, [3, 4]],
  [{ user: 'dev' }, []],
  [{ user: 'dev-*,probe' }, [1, 5, 6]],
  [{ user: 'CN=Zoë "Z",O=Shop' }, [2]],
  [{ verb: 'CREATE, delete' }, [1, 2, 5]],
  [{ resource: 'cm' }, [2]],
  [{ resource: 'Deployment.v1.apps' }, [1]],
  [{ resource: 'deployments.batch' }, []],
  [{ resource: 'pods/exec' }, [5]],
  [{ resource: 'pods/log' }, []],
  [{ namespace: 'shop', name: 'web' }, [1]],
  [{ namespace: '<none>' }, [3, 4, 6]],
  [{ code: '4xx,500' }, [3, 4, 6]],
  [{ agent: 'scan' }, [3, 4]],
  [{ from: COLLECTED - 20 * 60_000, until: COLLECTED - 9 * 60_000 }, [2, 3]],
])('the filter %j keeps the lines %j', (filter, lines) => {
  expect(ask({ LOG }, { filter, latest: 10 }).requests.map(({ line }) => line)).toEqual(lines);
});

describe('the forms of a line', () => {
  const sorted = (value) =>
    value?.constructor === Object
      ? Object.fromEntries(
          Object.keys(value)
            .sort()
            .map((key) => [key, sorted(value[key])]),
        )
      : value;
  const requestObject = { user: { username: 'nobody' }, verb: 'fly', objectRef: { name: 'x' }, stage: 'y', code: 1 };
  const withBodies = EVENTS.map(({ requestReceivedTimestamp, stageTimestamp, ...rest }) => ({
    ...rest,
    requestObject,
    responseObject: { stageTimestamp: 'never', requestReceivedTimestamp: 'never' },
    ...{ requestReceivedTimestamp, stageTimestamp },
  }));
  const answer = (text: string) => ask({ text }, { latest: 10, by: ['user'] });

  test.each([
    ['with CRLF', LOG.replaceAll('\n', '\r\n')],
    ['after a node’s name', LOG.replace(/^(?=.)/gm, 'master-0 ')],
    [
      'with spaces',
      EVENTS.map((event) => `${JSON.stringify(event, null, 1).replace(/\n */g, ' ').replace('{ ', '{')}\n`)
        .join('')
        .replaceAll('[ ', '['),
    ],
    ['with sorted keys', auditLog(EVENTS.map(sorted))],
    ['with bodies that hold the same keys', auditLog(withBodies)],
    ['with those and sorted keys', auditLog(withBodies.map(sorted))],
  ])('%s it reads the same', (_, text) => {
    expect(answer(text)).toEqual(answer(LOG));
    expect(indexAuditLog(encodeText(text)).writes).toEqual(indexAuditLog(encodeText(LOG)).writes);
  });

  test('one that is cut short is not counted, and is told', () => {
    expect(answer(`${LOG.slice(90, -30)}\n\n`)).toMatchObject({ total: 4, unreadable: 2 });
  });
});

describe('writes', () => {
  const operator = 'system:serviceaccount:openshift-ingress-operator:ingress-operator';
  const noted = (...events) => indexAuditLog(encodeText(auditLog(events))).writes;

  test('are those of people and their tools, and the deletions of anyone', () => {
    const writes = noted(
      auditEvent(1, 'dev-1', 'patch deployments.apps/scale shop/web'),
      auditEvent(1, 'dev-1', 'delete secrets shop/a', { code: 403 }),
      auditEvent(1, 'dev-1', 'delete secrets shop/b', { uri: '/x?dryRun=All' }),
      auditEvent(1, 'dev-1', 'create pods/exec shop/web-1'),
      auditEvent(1, 'dev-1', 'delete oauthaccesstokens.oauth.openshift.io sha256~abcdefghij'),
      auditEvent(1, operator, 'update services openshift-ingress/router', { agent: 'ingress-operator/v0' }),
      auditEvent(1, operator, 'delete services openshift-ingress/router', { agent: 'ingress-operator/v0' }),
      auditEvent(1, operator, 'delete pods openshift-ingress/router-1', { agent: 'ingress-operator/v0' }),
      auditEvent(1, 'system:serviceaccount:openshift-gitops:a', 'patch secrets shop/c', {
        agent: 'argocd-controller/v0',
      }),
    );
    expect(writes.map(({ line }) => line)).toEqual([1, 7, 9]);
  });

  test('stay bounded, and a person’s outlast a program’s', () => {
    const [own, other] = noted(
      auditEvent(9, 'dev-1', 'delete secrets shop/a'),
      auditEvent(1, SCANNER, 'update secrets shop/b'),
    );
    const piece = (writes) => ({ from: 1, until: 2, isCut: false, writes });
    const flood = Array.from({ length: 2 * MOST_WRITES }, (_, at) => ({ ...other, name: `b${at}` }));
    const { writes, isCut } = appendAuditIndex(piece([own]), piece(flood), 5);
    expect([writes.length, writes[0].user, isCut]).toEqual([MOST_WRITES, 'dev-1', true]);
    const repeated = thinned(Array(25).fill(other), false);
    expect([repeated.writes.length, repeated.writes[0].earlier, repeated.isCut]).toEqual([10, 15, false]);
  });

  test('are not looked for in a log that quotes one event', () => {
    expect(indexAuditLog(encodeText(`I0312 14:00:00.000000 1 a.go:1] dropped ${LOG.split('\n')[0]}\n`))).toBeNull();
  });
});

test('secrets in bodies and addresses are masked', () => {
  const secret = 'ZebraQuilt77x';
  const patch = (type: string, requestObject) => auditEvent(1, 'dev-1', `patch ${type} shop/a`, { requestObject });
  const events = [
    patch('secrets', { stringData: { a: `{"}${secret}` } }),
    patch('secrets', [{ op: 'replace', path: '/data/a', value: btoa(secret) }]),
    patch('configmaps', [{ op: 'replace', path: '/data/password', value: secret }]),
    patch('deployments.apps', { env: [{ name: 'DB_PASSWORD', value: secret }] }),
    auditEvent(1, 'dev-1', 'create pods/exec shop/a', { uri: `/exec?command=mysql&command=-p${secret}&tty=true` }),
    auditEvent(1, 'dev-1', `get oauthaccesstokens ${secret}`),
  ];
  const text = auditLog(events).replaceAll('&', '\\u0026');
  const shown = maskLogLines('audit.log', text.trim().split('\n'));
  for (const output of [...shown, JSON.stringify(ask({ text }, { latest: 10 }))]) {
    expect(output).not.toMatch(new RegExp(`${secret}|${btoa(secret)}`));
    expect(output).toMatch(/dev-1.*<masked>|<masked>.*dev-1/);
  }
  const harmless = auditLog([
    auditEvent(1, 'dev-1', 'create pods/exec shop/a', { uri: '/exec?command=ls&command=-l' }),
  ]).trim();
  expect(maskLogLines('audit.log', [harmless])).toEqual([harmless]);
});

test('APIRequestCounts give their callers over all hours and servers', () => {
  const use = (username: string, verb: string, requestCount: number) => ({
    username,
    userAgent: 'a/1',
    requestCount,
    byVerb: [{ verb, requestCount }],
  });
  const hour = (requestCount: number, ...byUser) => ({ byNode: [{ requestCount, byUser }] });
  const now = hour(9, use('a', 'get', 2), use('b', 'list', 4));
  const body = { status: { currentHour: now, last24h: [now, {}, hour(5, use('a', 'watch', 5))] } };
  expect(callersOf([{ ref: { name: 'pods.v1' }, body }])).toEqual({
    total: 14,
    unattributed: 3,
    callers: [
      { user: 'a', agent: 'a/1', count: 7, verbs: ['watch', 'get'], apis: ['pods.v1'] },
      { user: 'b', agent: 'a/1', count: 4, verbs: ['list'], apis: ['pods.v1'] },
    ],
  });
});
