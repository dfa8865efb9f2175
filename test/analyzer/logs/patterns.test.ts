import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLine } from '#analyzer/logs/line.ts';
import { noiseIn } from '#analyzer/logs/noise.ts';
import { marksOf, PatternMiner } from '#analyzer/logs/patterns.ts';
import { before, klog } from '../../support/logs.ts';

function mine(lines: string[], logStart = before(3600)) {
  const miner = new PatternMiner(before(3600), before(0));
  const log = { id: 'log', firstTime: logStart, lastTime: before(0) };
  lines.forEach((text, at) => {
    const line = readLine(text.trimEnd(), null);
    miner.add(line, noiseIn(line), { source: 'log', line: at + 1 }, log, () => []);
  });
  return miner.finish().patterns;
}
const templates = (level: string, ...messages: string[]) =>
  mine(messages.map((message) => klog(level, 3000, message))).map(({ template }) => template);

test('masks names, numbers and paths, and merges lines that differ in a word', () => {
  expect(templates('I', 'Synced pod "a" of web in 12ms at /x/y', 'Synced pod "b" of database in 1.5s at /z')).toEqual([
    'Synced pod <*> of <*> in <*> at <*>',
  ]);
});

test('merges the errors of an outage by their innermost cause, port by port', () => {
  expect(
    templates(
      'E',
      'could not renew the lease: Put "https://a": dial tcp 10.0.0.1:6443: connect: connection refused',
      'watch ended: dial tcp 10.0.0.2:6443: connect: connection refused',
      'watch ended: dial tcp [fd00::2]:2379: connect: connection refused',
    ),
  ).toEqual([
    '<*> dial tcp <*>:6443: connect: connection refused',
    'watch ended: dial tcp [fd00::2]:2379: connect: connection refused',
  ]);
});

test.each(['no such file or directory', 'not found', 'already exists', 'permission denied'])(
  'keeps the words of errors that have only "%s" in common',
  (cause) => {
    const messages = [`key failed with : open it: ${cause}`, `could not watch cert and key file: ${cause}`];
    expect(templates('E', ...messages)).toEqual(messages);
  },
);

test('keeps a name, a folder or a file that every record shares', () => {
  const opening = (path: string, tries: number) => `try ${tries} of secret "router-certs": open ${path}: it is gone`;
  expect(templates('E', opening('/etc/certs/a/tls.crt', 1), opening('/etc/certs/b/tls.crt', 2))).toEqual([
    'try <*> of secret router-certs: open /etc/certs/<*>/tls.crt: it is gone',
  ]);
  const paths = ['/etc/certs/a/tls.crt', '/etc/certs/b/tls.crt', '/var/c/ca.crt'];
  expect(templates('E', ...paths.map(opening))).toEqual(['try <*> of secret router-certs: open <*>: it is gone']);
});

test('shows no part of a path that some record lacks', async () => {
  const path = fc
    .array(fc.constantFrom('a', 'ab', 'b'), { minLength: 1, maxLength: 4 })
    .map((steps) => `/${steps.join('/')}`);
  await fc.assert(
    fc.property(fc.array(path, { minLength: 1, maxLength: 5 }), (paths) => {
      const [template] = templates('E', ...paths.map((each) => `cannot open ${each} now`));
      for (const each of paths)
        expect(`cannot open ${each} now`).toMatch(new RegExp(`^${template.replace('<*>', '.*')}$`));
    }),
  );
});

test.each([
  ['E', 'connect: connection refused', 'i/o timeout'],
  ['E', 'the quorum is lost', 'bad sector on disk'],
  ['E', 'status code 500', 'status code 403'],
  ['I', 'probe succeeded', 'probe failed'],
])('keeps apart the same words that end in another way: %s %s, %s', (level, one, other) => {
  const start = 'while the controller was reconciling the state of all operands in this namespace:';
  expect(templates(level, `${start} ${one}`, `${start} ${other}`)).toHaveLength(2);
});

test('puts what is new first, even if its cause is old, and noise last', () => {
  const old = Array.from({ length: 300 }, (_, at) => klog('E', 3500 - at * 11, `sync of item ${at}: context canceled`));
  const patterns = mine([
    klog('E', 100, 'watch closed: too old resource version: 5'),
    ...old,
    klog('E', 2000, 'the disk is odd'),
    klog('E', 90, 'giving up the election for good: context canceled'),
  ]);
  expect(patterns.map((pattern) => [marksOf(pattern).join(), pattern.count])).toEqual([
    ['new', 1],
    ['recent', 300],
    ['rare', 1],
    ['noise', 1],
  ]);
  expect([patterns[1].first, patterns[1].last]).toMatchObject([{ line: 2, time: before(3500) }, { line: 301 }]);
});

test('calls nothing new in a log that has only just begun', () => {
  expect(mine([klog('E', 90, 'the disk is odd')], before(120))[0].isNew).toBe(false);
});

test('shows no secret in a template', () => {
  const login = klog('E', 9, 'cannot reach https://ops:hunter22x@proxy.example.com/ with token=s3cr3tvalue99');
  expect(JSON.stringify(mine([login, login]))).not.toMatch(/hunter22x|s3cr3tvalue99/);
  expect(JSON.stringify(mine([klog('E', 9, 'login with "password": "open sesame now" failed')]))).not.toContain(
    'sesame',
  );
});

test('counts every record once', async () => {
  const word = fc.constantFrom('sync', 'failed:', '"a"', '12', 'not found', 'k=v', '<*>', '', '(', 'é', 'err="x y"');
  const line = fc.tuple(fc.constantFrom('I', 'E'), fc.nat(3600), fc.array(word, { maxLength: 8 }));
  await fc.assert(
    fc.property(fc.array(line, { maxLength: 40 }), (lines) => {
      const patterns = mine(lines.map(([level, seconds, words]) => klog(level, seconds, words.join(' '))));
      expect(patterns.reduce((sum, { count }) => sum + count, 0)).toBe(lines.length);
      expect(new Set(patterns.map(({ id }) => id)).size).toBe(patterns.length);
    }),
  );
});

test('records that are counted in two shares give the patterns of one pass, wherever they are cut', () => {
  const lines = [3000, 3400, 20, 20, 1800, 10, 3400].map((seconds, at) =>
    klog('E', seconds, at % 3 === 0 ? `lease ${at} was lost` : `sync of item-${at} failed: connection refused`),
  );
  const minerOf = (first: number, end: number) => {
    const miner = new PatternMiner(before(3600), before(0));
    for (let at = first; at < end; at++) {
      const log = { id: `log-${at % 2}`, firstTime: before(3600 - 100 * (at % 2)), lastTime: before(0) };
      miner.add(readLine(lines[at].trimEnd(), null), null, { source: log.id, line: at }, log, () => []);
    }
    return miner;
  };
  for (let cut = 0; cut <= lines.length; cut++) {
    const miner = minerOf(0, cut);
    miner.absorb(structuredClone(minerOf(cut, lines.length).tallied()));
    expect(miner.finish()).toEqual(minerOf(0, lines.length).finish());
  }
});
