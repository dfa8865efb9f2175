import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPaste } from '#analyzer/paste/read-paste.ts';
import { maskAcrossWraps } from '#analyzer/paste/restore/mask-wrapped.ts';
import { maskSecrets } from '#analyzer/redaction/mask.ts';
import { cutAt, foldAt, savedText } from '../../support/saved.ts';
import { klog, NODE_DESCRIPTION, nodes, operatorRow, operators } from './samples.ts';
import { conditionsOf, lines, MESSES, objectIn, onlyState, textsOf } from './support.ts';

const PLAIN = savedText('tickets/plain.txt');
const MESSAGE =
  'RouteHealthDegraded: failed to GET route (https://console.apps.example.com): dial tcp 192.0.2.4:443: connect: connection refused';
const OPERATORS = lines(
  '$ oc get co',
  operators(operatorRow('dns', '4.15.3'), [...operatorRow('console', '4.15.3', 'True'), MESSAGE]),
);
const YAML = lines(
  '$ oc get co console -o yaml',
  'apiVersion: config.openshift.io/v1',
  'kind: ClusterOperator',
  'metadata:',
  '  name: console',
  'status:',
  '  conditions:',
  `  - message: '${MESSAGE}'`,
  '    status: "True"',
  '    type: Degraded',
);

function factsOf(text: string) {
  const state = onlyState(text);
  const logs = textsOf(state, false).map((line) => line.replace(/ +/g, ' '));
  return { objects: state.objects.map(({ body }) => body), logs, problems: state.problems };
}
const trimmed = (text: string) => text.replace(/ +$/gm, '');

test('a session is read at every width of a terminal', () => {
  for (let width = 40; width <= 220; width++) expect(factsOf(cutAt(width, PLAIN)), `${width}`).toEqual(factsOf(PLAIN));
});

describe.each(
  Object.entries({
    session: PLAIN,
    operators: OPERATORS,
    YAML,
    description: NODE_DESCRIPTION,
    journal: savedText('journals/short.log'),
  }),
)('%s', (_, text) => {
  test.each([80, 100, 120])(
    'wrapped at %i, with the spaces at the ends of its lines kept, dropped or added',
    (width) => {
      expect(factsOf(cutAt(width, text))).toEqual(factsOf(text));
      expect(factsOf(trimmed(cutAt(width, text)))).toEqual(factsOf(text));
      expect(factsOf(cutAt(width, text).replace(/.+/g, (line) => line.padEnd(width)))).toEqual(factsOf(text));
    },
  );
});

test.each(['crlf', 'quoted', 'indented', 'markdown'])('wrapped, and then %s', (mess) => {
  const ticket = `${'We have waited for a long time. '.repeat(9)}\n\n${MESSES[mess](cutAt(80, PLAIN))}`;
  expect(factsOf(ticket)).toEqual(factsOf(PLAIN));
});

test('each piece of output in a ticket may have a width of its own', () => {
  const ticket = (first: string, second: string) => `First:\n\`\`\`\n${first}\`\`\`\nThen:\n\`\`\`\n${second}\`\`\`\n`;
  expect(factsOf(ticket(cutAt(80, YAML), cutAt(120, PLAIN)))).toEqual(factsOf(ticket(YAML, PLAIN)));
});

test.each([72, 76, 78])('a session that a mail client folded at %i', (width) => {
  expect(factsOf(foldAt(width, PLAIN))).toEqual(factsOf(PLAIN));
});

test('a value is located in the text as it was pasted', () => {
  const text = trimmed(cutAt(80, OPERATORS));
  const fields = Object.entries(objectIn(onlyState(text), 'console').fields);
  const [, { start, end }] = fields.find(([path]) => path.endsWith('.message'));
  expect(text.slice(start, end).replace(/\s/g, '')).toBe(MESSAGE.replace(/\s/g, ''));
});

test.each([
  [
    'a remark below the longest line',
    lines(klog('0203', 'short'), klog('0203', 'context canceled'), 'failed to start the controller'),
  ],
  ['rows of one length', lines(nodes(['oak-0', 'Ready', 'master'], ['oak-1', 'Ready', 'master']), 'any ideas?')],
  ['a key', lines(Array(3).fill('QUJD'.repeat(20)), 'QUJD==')],
  ['fields at the margin', lines('metadata:', '  uid: 3650b137-f6ec-4c83-9431-f0d78faccbf3', 'rules:', '- verbs: []')],
  [
    'lines that a pager has cut off',
    lines(
      ['a', 'b', 'c'].map((word) => klog('0203', word.repeat(90)).slice(0, 80)),
      'see above',
    ),
  ],
])('%s is not taken for wrapping', (_, text) => {
  expect(readPaste(text).wasWrapped).toBe(false);
});

test.each([
  [
    'Markdown',
    [
      '| Name | Version | Available | Progressing | Degraded | Since | Message |',
      '|:--|--:|---|---|---|---|---|',
      '| `dns` | | True | False | False | 3h | |',
      '| **console** | 4.15.3 | True | False | **True** | 3h | a \\| b |',
    ],
  ],
  [
    'Markdown without outer bars',
    [
      'NAME | VERSION | AVAILABLE | PROGRESSING | DEGRADED | SINCE | MESSAGE',
      '--- | ---',
      'dns | | True | False | False | 3h |',
      'console | 4.15.3 | True | False | True | 3h | a \\| b',
    ],
  ],
  [
    "Jira's markup",
    [
      '||NAME||VERSION||AVAILABLE||PROGRESSING||DEGRADED||SINCE||MESSAGE||',
      '|dns| |True|False|False|3h| |',
      '|console|4.15.3|True|False|*True*|3h|a \\| b|',
    ],
  ],
])('a table in %s', (_, rows) => {
  const plain = lines(operators(operatorRow('dns', ''), [...operatorRow('console', '4.15.3', 'True'), 'a | b']));
  expect(factsOf(lines(rows))).toEqual(factsOf(plain));
  for (const mess of [MESSES.quoted, MESSES.doubleSpaced, (text) => text.replaceAll('\n', '\r')])
    expect(factsOf(mess(lines(rows)))).toEqual(factsOf(plain));
});

test('the columns of a Markdown table may be in any order, with others among them', async () => {
  const columns = [
    ['Name', 'dns', 'console'],
    ['Version', '', '4.15.3'],
    ['Available', 'True', 'True'],
    ['Progressing', 'False', 'False'],
    ['Degraded', 'False', 'True'],
    ['Since', '3h', '3h'],
    ['Message', '', 'a \\| b'],
  ];
  const added = [
    ['#', '1', '2'],
    ['Our notes', '', 'since the upgrade'],
    ['OK?', 'True', ''],
    ['Owner', '', ''],
  ];
  const plain = factsOf(
    lines(operators(operatorRow('dns', ''), [...operatorRow('console', '4.15.3', 'True'), 'a | b'])),
  );
  const arranged = fc
    .subarray(added)
    .chain((more) => fc.shuffledSubarray([...columns, ...more], { minLength: columns.length + more.length }));
  await fc.assert(
    fc.property(arranged, fc.constantFrom('quoted', 'crlf', 'doubleSpaced', null), (all, mess) => {
      const [header, ...rows] = [0, 1, 2].map((row) => `| ${all.map((cells) => cells[row]).join(' | ')} |`);
      const text = lines(header, `|${'---|'.repeat(all.length)}`, rows);
      expect(factsOf(mess ? MESSES[mess](text) : text)).toEqual(plain);
    }),
    { numRuns: 300 },
  );
});

test.each([
  [
    ['NAME   STATUS     ROLES    AGE   VERSION', 'oak    NotReady   worker   9d    v1.29.1'],
    ['Status | Version | Age | Roles | Name', '--- | ---', 'NotReady | v1.29.1 | 9d | worker | oak'],
  ],
  [
    ['NAME   READY   UP-TO-DATE   AVAILABLE   AGE', 'web    0/2     2            0           9d'],
    ['||AGE||AVAILABLE||NAME||UP-TO-DATE||READY||Notes||', '|9d|0|web|2|0/2| |'],
  ],
])('so may those of %j', (printed, rearranged) => {
  const { objects } = factsOf(lines(printed));
  expect([objects.length, factsOf(lines(rearranged)).objects]).toEqual([1, objects]);
});

test('a row is never read in another order than that of its header', () => {
  const text = lines(
    'NAME\tVERSION\tDEGRADED\tPROGRESSING\tAVAILABLE\tSINCE\tNOTES',
    'dns\t4.15.3\tFalse\tFalse\tTrue\t3h\tall fine',
  );
  expect(conditionsOf(objectIn(onlyState(text), 'dns'))).toEqual([
    'Available=True',
    'Progressing=False',
    'Degraded=False',
  ]);
});

test('no piece of a secret shows, wherever wrapping cuts it', () => {
  for (let shift = 0; shift < 60; shift++) {
    const secrets = `${'x'.repeat(shift)} password=QZ7QZ8QZ9QZ7 via http://ops:ZQ1ZQ2ZQ3ZQ4@proxy.example.com failed`;
    const wrapped = cutAt(80, lines(OPERATORS, '$ oc logs web', klog('0203', secrets)));
    for (const text of [wrapped, MESSES.crlf(wrapped), MESSES.quoted(wrapped)]) {
      const masked = maskSecrets(maskAcrossWraps(text));
      expect(masked).not.toMatch(/[QZ]/);
      expect(masked.split('\n')).toHaveLength(text.split('\n').length);
      expect(masked.replace(/\r?\n(?:> )?/g, '')).toContain('@proxy.example.com failed');
    }
  }
});

test("a word processor's quotes and dashes are read as typed", () => {
  const state = onlyState(YAML.replace('"True"', '“True”').replace(' -o ', ' –o '));
  expect(conditionsOf(objectIn(state, 'console'))).toEqual([`Degraded=True: ${MESSAGE}`]);
  const pods = onlyState(lines('$ oc get pods –namespace shop', 'till-0 0/1 Error 3 4m'));
  expect(objectIn(pods, 'till-0').ref.namespace).toBe('shop');
});
