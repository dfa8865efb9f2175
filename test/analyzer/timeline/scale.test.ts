import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { writerOf } from '#analyzer/objects/managers.ts';
import { DAY, HOUR, MINUTE } from '#analyzer/text/time.ts';
import { moment } from '#analyzer/timeline/entry.ts';
import { idAt, idsWithin, layOut } from '#analyzer/timeline/layout.ts';
import { marksOf, openingRange } from '#analyzer/timeline/marks.ts';
import { confined, datedTicks, undatedTicks, zoomed } from '#analyzer/timeline/scale.ts';
import { numbered } from '#analyzer/timeline/timeline.ts';
import { formatGap } from '#analyzer/timeline/wording.ts';

const NOON = Date.parse('2025-03-12T12:00:00Z');
const labels = (ticks) => ticks.map(({ label }) => label);
const entry = (lane, row, at, more = {}) => ({
  lane,
  row,
  ...moment(at),
  health: 'ok',
  title: row,
  detail: '',
  ...more,
});
const failing = (at) => ({ shape: 'ongoing', at, until: NOON, health: 'bad', isOnset: true });

test('puts ticks on round times of the user’s zone', () => {
  const range = { from: NOON - 13 * HOUR, to: NOON };
  expect(labels(datedTicks(range, 3, 0))).toEqual(['12 Mar', '06:00', '12:00']);
  expect(datedTicks(range, 3, 5.5 * HOUR)[0]).toEqual({ time: NOON - 11.5 * HOUR, label: '06:00' });
  expect(labels(datedTicks({ from: NOON - 400 * DAY, to: NOON }, 3, 0))).toEqual(['Jul 2024', 'Jan 2025']);
  expect(labels(undatedTicks({ from: 7 - HOUR, to: 7 }, 2, 7))).toEqual(['−1 h', '−30 min', '0']);
});

test('no zoom leaves the bounds or crowds the axis', async () => {
  const bounds = { from: NOON - 4000 * DAY, to: NOON };
  const step = fc.tuple(fc.double({ min: 1e-6, max: 50, noNaN: true }), fc.double({ min: 0, max: 1, noNaN: true }));
  await fc.assert(
    fc.property(fc.array(step), (steps) => {
      let range = bounds;
      for (const [factor, at] of steps)
        range = confined(zoomed(range, factor, range.from + at * (range.to - range.from)), bounds);
      expect(range.from).toBeGreaterThanOrEqual(bounds.from - 1);
      expect(range.to).toBeLessThanOrEqual(bounds.to + 1);
      expect(range.to - range.from).toBeGreaterThan(9999);
      const ticks = datedTicks(range, 10, 0);
      expect(ticks.length).toBeLessThanOrEqual(11);
      expect(ticks.filter(({ time }) => time < range.from || time > range.to)).toEqual([]);
    }),
  );
});

test('500 nodes fold into one line, but for the gravest', () => {
  const nodes = Array.from({ length: 500 }, (_, n) => entry('nodes', `node-${n}`, NOON - HOUR + n));
  const marks = marksOf(numbered([entry('nodes', 'node-77', 0, failing(NOON - DAY)), ...nodes]));
  const layout = layOut(marks, new Set());
  expect(layout.lines).toEqual([
    { lane: 'nodes', name: 'Nodes', folded: 499 },
    { lane: 'nodes', name: 'node-77', folded: null },
  ]);
  expect(layOut(marks, new Set(['nodes'])).lines).toHaveLength(501);
  expect(idsWithin(marks, { from: NOON - HOUR + 1, to: NOON - HOUR + 2 })).toEqual([2, 3, 0]);
  expect(idAt(marks, layout, 1, NOON - 5 * HOUR, MINUTE)).toBe(0);
  expect(idAt(marks, layout, 1, NOON - HOUR, MINUTE)).toBe(78);
  expect(idAt(marks, layout, 0, NOON - 5 * HOUR, MINUTE)).toBeNull();
});

test('opens on the present trouble, whatever is much older or dated in the future', () => {
  const entries = numbered([
    entry('operators', 'samples', 0, failing(NOON - 300 * DAY)),
    entry('nodes', 'worker-1', 0, { ...failing(NOON - 3 * DAY), health: 'warn' }),
    entry('upgrade', 'Upgrade', 0, { ...failing(NOON - 5 * HOUR), health: 'busy' }),
    entry('operators', 'dns', 0, failing(NOON - 2 * HOUR)),
    entry('nodes', 'worker-0', NOON + 3000 * DAY),
  ]);
  expect(openingRange({ entries, end: NOON, isDated: true, gaps: [] })).toEqual({
    from: NOON - 5 * HOUR - 10 * MINUTE,
    to: NOON,
  });
});

test.each([
  ['client', ['kubectl-edit', 'oc', 'Mozilla', 'argocd-controller', 'helm', 'OpenAPI-Generator']],
  ['machinery', ['cluster-version-operator', 'kubelet', 'etcd-ConfigObserver', 'worker-0', 'olm', 'manager']],
  ['unknown', ['e2e.test', 'our-script', 'ocs-provider']],
])('knows a %s by its name', (writer, managers) => {
  expect(managers.filter((manager) => writerOf(manager, new Set(['worker-0'])) !== writer)).toEqual([]);
});

test('words a gap in two units', () => {
  expect([0, 6000, 73_000, HOUR + 999, 3 * DAY + 4.5 * HOUR].map(formatGap)).toEqual([
    '0 s',
    '6 s',
    '1 min 13 s',
    '1 h',
    '3 d 4 h',
  ]);
});
