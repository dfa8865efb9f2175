import { expect, test } from 'vitest';
import { TimeZone } from '#analyzer/text/time-zone.ts';

test.each([
  ['UTC', '2025-08-19T22:20:05Z', '19 Aug 2025 22:20:05 UTC'],
  ['Europe/Prague', '2025-08-19T22:20:05Z', '20 Aug 2025 00:20:05 UTC+2'],
  ['America/St_Johns', '2025-01-01T00:00:00Z', '31 Dec 2024 20:30:00 UTC-3:30'],
  ['Asia/Kathmandu', '2025-01-01T00:00:00Z', '1 Jan 2025 05:45:00 UTC+5:45'],
  ['Europe/London', '2025-01-01T00:00:00Z', '1 Jan 2025 00:00:00 UTC'],
  ['Nowhere/Else', '2025-01-01T00:00:00Z', '1 Jan 2025 00:00:00 UTC'],
])('in %s, %s is %s', (zone, time, shown) => {
  expect(new TimeZone(zone).show(Date.parse(time), 'second')).toBe(shown);
});

test('the hour that comes twice is told apart', () => {
  const zone = new TimeZone('Europe/Prague');
  expect(['00:59:59', '01:00:00'].map((clock) => zone.show(Date.parse(`2025-10-26T${clock}Z`), 'minute'))).toEqual([
    '26 Oct 2025 02:59 UTC+2',
    '26 Oct 2025 02:00 UTC+1',
  ]);
});
