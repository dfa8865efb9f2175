import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPaste } from '#analyzer/paste/read-paste.ts';
import type { TextRange } from '#analyzer/text/range.ts';
import {
  klog,
  NODE_DESCRIPTION,
  nodes,
  OLD_CONFIG,
  OPERATOR_DESCRIPTION,
  OPERATOR_JSON,
  operators,
  POD_DESCRIPTION,
  POOL_YAML,
} from './samples.ts';
import { conditionsOf, lines, MESSES, onlyState, table } from './support.ts';

const name = fc.stringMatching(/^[a-z]{3,8}-[a-z0-9]{1,5}$/);
const flag = fc.constantFrom('True', 'False');
const age = fc.constantFrom('45s', '3m12s', '4h', '6d2h', '2y40d');
const rowsOf = <T extends string[]>(row: fc.Arbitrary<T>) =>
  fc.uniqueArray(row, { minLength: 1, maxLength: 5, selector: ([first]) => first });

const operatorTable = rowsOf(
  fc.tuple(name, fc.constantFrom('4.15.3', ''), flag, flag, flag, age, fc.constantFrom('', 'pod is not ready: 1 of 3')),
).map((rows) =>
  lines(
    '$ oc get co',
    operators(...rows.map((row) => (row.slice(2, 5).join() === 'True,False,False' ? row.slice(0, 6) : row))),
  ),
);
const nodeTable = rowsOf(
  fc.tuple(
    name,
    fc.constantFrom('Ready', 'NotReady', 'Ready,SchedulingDisabled'),
    fc.constantFrom('master', 'infra,worker', '<none>'),
  ),
).map((rows) => lines('$ oc get nodes', nodes(...rows)));
const poolTable = rowsOf(fc.tuple(name, fc.constantFrom(OLD_CONFIG, ''), flag, flag, flag)).map((rows) =>
  lines('$ oc get mcp', table(['NAME', 'CONFIG', 'UPDATED', 'UPDATING', 'DEGRADED'], ...rows)),
);
const podTable = rowsOf(
  fc.tuple(
    name,
    fc.constantFrom('0/1', '2/2'),
    fc.constantFrom('Running', 'Init:0/1', 'ErrImagePull'),
    fc.constantFrom('0', '4 (2m ago)'),
    age,
  ),
).map((rows) => lines('$ oc get pods -n shop', table(['NAME', 'READY', 'STATUS', 'RESTARTS', 'AGE'], ...rows)));
const anyTable = fc.oneof(operatorTable, nodeTable, poolTable, podTable);
const mess = fc.constantFrom(...Object.values(MESSES));

const SAMPLES = [OPERATOR_DESCRIPTION, NODE_DESCRIPTION, POD_DESCRIPTION, POOL_YAML, OPERATOR_JSON];
const scrap = fc.oneof(
  anyTable,
  fc.constantFrom(
    ...SAMPLES,
    lines(klog('0203', 'a')),
    lines(klog('0901', 'b')),
    '$ oc describe co dns\n',
    '$ oc get co dns -o yaml\n',
    '...\n',
    '\r',
    '\u001b[',
  ),
  fc.string({ unit: 'binary' }),
);
const damaged = fc
  .tuple(scrap, mess, fc.nat(1200), fc.nat(1200), fc.boolean())
  .map(([text, change, from, length, isWhole]) =>
    isWhole
      ? change(text)
      : change(text)
          .slice(from % (text.length + 1))
          .slice(0, length),
  );

/** Gives the states that it has checked. */
function expectSound(text: string) {
  const paste = readPaste(text);
  const isValid = ({ start, end }: TextRange) =>
    Number.isInteger(start) && start >= 0 && start <= end && end <= text.length;
  const isOrdered = (ranges: TextRange[]) =>
    ranges.every((range, at) => isValid(range) && range.start >= (ranges[at - 1]?.end ?? 0));
  expect(isOrdered(paste.blocks)).toBe(true);

  const cover = paste.states.flat().sort((a, b) => a.start - b.start);
  expect([...cover.map(({ start }) => start), text.length]).toEqual([0, ...cover.map(({ end }) => end)]);
  const states = paste.states.map((ranges) => paste.assemble(ranges));
  for (const { objects, logs, anchor } of states) {
    expect(
      objects.flatMap((object) => [object, ...Object.values(object.fields)]).filter((range) => !isValid(range)),
    ).toEqual([]);
    expect(logs.filter((log) => !isOrdered(log.lines) || log.lines.some((line) => /[\r\n]/.test(line.text)))).toEqual(
      [],
    );
    expect(anchor.at).not.toBeNaN();
  }
  return states;
}

test('any text gives valid, ordered ranges and states that cover it once', async () => {
  await fc.assert(
    fc.property(fc.array(damaged, { maxLength: 6 }), (parts) => void expectSound(parts.join(''))),
    { numRuns: 1500 },
  );
});

test('tables give the same objects through any mess, with or without their header', async () => {
  const bodies = (text: string) => onlyState(text).objects.map(({ body }) => body);
  await fc.assert(
    fc.property(anyTable, mess, fc.boolean(), (text, change, hasHeader) => {
      const expected = bodies(text);
      expect(expected).toHaveLength(text.trimEnd().split('\n').length - 2);
      expect(bodies(change(hasHeader ? text : text.replace(/^NAME.*\n/m, '')))).toEqual(expected);
    }),
    { numRuns: 1000 },
  );
});

test('text cut at any offset shows no condition or cordon that the whole does not', async () => {
  const facts = (text: string) =>
    expectSound(text).flatMap(({ objects }) =>
      objects.flatMap((object) => [
        ...conditionsOf(object).flatMap(
          (condition) => /^\w+=\w+/.exec(condition)?.map((fact) => `${object.ref.name} ${fact}`) ?? [],
        ),
        ...(object.ref.kind === 'Node' && 'nodeInfo' in Object(object.body.status)
          ? [`${object.ref.name} ${JSON.stringify(object.body.spec)}`]
          : []),
      ]),
    );
  for (const text of [...SAMPLES, ...(await fc.sample(anyTable, { numRuns: 8 }))]) {
    const whole = facts(text);
    for (let end = 0; end < text.length; end++) {
      const cut = text.slice(0, end);
      // The cut may fall inside a condition's type.
      const isShown = (fact: string) =>
        whole.some((other) => other.startsWith(fact.split('=')[0]!) && other.endsWith(fact.split('=').at(-1)!));
      expect(
        facts(cut).filter((fact) => !isShown(fact)),
        cut,
      ).toEqual([]);
    }
  }
});

test.each([
  '{',
  '[',
  '"',
  'a: ',
  '- ',
  ' ',
  'NAME ',
  'status:\n',
  '> ',
  'Message: x\n',
  '$ oc get co\n',
  'a True False False 1d ',
])('copes with a long run of %j', (unit) => void expectSound(`apiVersion: v1 kind: Node ${unit.repeat(30_000)}`));
