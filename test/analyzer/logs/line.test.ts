import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isAtLeast, readLine, timeOfLine } from '#analyzer/logs/line.ts';
import { isPlainInfo } from '#analyzer/logs/plain-info.ts';
import { joinFragments, RecordReader } from '#analyzer/logs/records.ts';
import { hasYear, withYear } from '#analyzer/text/log-time.ts';

const COLLECTED = Date.parse('2021-10-27T09:00:00Z');
const iso = (time: number | null) => time && new Date(time).toISOString();

describe('a line', () => {
  // prettier-ignore
  test.each([
    ['2020-05-10T02:42:20.322072985Z plain', '2020-05-10T02:42:20.322Z', null, 'plain'],
    ['2020-05-10T02:42:20Z', '2020-05-10T02:42:20.000Z', null, ''],
    ['2021-10-27T10:20:23.1+02:00 stderr F W1027 08:20:22.000000 1 a.go:1] slow', '2021-10-27T08:20:23.100Z', 'warning', 'slow'],
    ['E0510 02:42:20.322026       1 writer.go:132] text', '2021-05-10T02:42:20.322Z', 'error', 'text'],
    ['F1231 23:59:59.000000 1 a.go:1] last year', '2020-12-31T23:59:59.000Z', 'fatal', 'last year'],
    ['Aug 03 09:18:00.602781 m0 hyperkube[1314]: I0803 09:17:59.1 1314 k.go:2] up', '2021-08-03T09:18:00.602Z', 'info', 'up'],
    ['Aug  3 09:18:00 m0 kernel: Oops', '2021-08-03T09:18:00.000Z', null, 'Oops'],
    ['Aug 03 09:18:00 m0 systemd[1]: Failed to start Kubelet.', '2021-08-03T09:18:00.000Z', 'error', 'Failed to start Kubelet.'],
    ['Aug 03 09:18:00 m0 NetworkManager[9]: <warn>  [1729774647.5981] no carrier', '2021-08-03T09:18:00.000Z', 'warning', 'no carrier'],
    ['Aug 03 09:18:00 m0 ovs-vswitchd[9]: ovs|00042|timeval|ERR|text', '2021-08-03T09:18:00.000Z', 'error', 'text'],
    ['2021-08-03T09:18:00-0500 m0 crio[7]: text', '2021-08-03T14:18:00.000Z', null, 'text'],
    ['Tue 2021-08-03 09:18:00 UTC m0 crio[7]: text', '2021-08-03T09:18:00.000Z', null, 'text'],
    ['2021-04-25T20:05:22.414Z|00042|timeval|WARN|text', '2021-04-25T20:05:22.414Z', 'warning', 'text'],
    ['2020-06-03 14:50:44.907107 W | etcdserver: text', '2020-06-03T14:50:44.907Z', 'warning', 'etcdserver: text'],
    ['2024-10-24T13:24:36.424Z\tERROR\toperator\ttext', '2024-10-24T13:24:36.424Z', 'error', 'operator\ttext'],
    ['2024-10-24 13:21:48,167 INFO     tuned: text', '2024-10-24T13:21:48.167Z', 'info', 'tuned: text'],
    ['2021/08/03 09:19:34 HTTP text', '2021-08-03T09:19:34.000Z', null, 'HTTP text'],
    ['2021/08/03 09:19:34 [ERROR] text', '2021-08-03T09:19:34.000Z', 'error', 'text'],
    ['2024-10-24T13:14:04Z [error] Multus: text', '2024-10-24T13:14:04.000Z', 'error', 'Multus: text'],
    ['[INFO] plugin/reload: text', null, 'info', 'plugin/reload: text'],
    ['panic: nil map', null, 'fatal', 'panic: nil map'],
    ['+ echo error: no', null, null, '+ echo error: no'],
    ['[    0.000000] Linux', null, null, '[    0.000000] Linux'],
    ['> pods/a/logs/current.log:12:E0425 20:05:22.1 1 a.go:1] grepped', '2021-04-25T20:05:22.100Z', 'error', 'grepped'],
    ['2021-13-45T00:00:00Z no date', null, null, '2021-13-45T00:00:00Z no date'],
  ])('%s', (text, time, level, message) => {
    const line = readLine(text, COLLECTED);
    expect([iso(line.time), line.level, line.message]).toEqual([time, level, message]);
  });

  // prettier-ignore
  test.each([
    ['time="2021-04-25 20:05:22.5Z" level=error msg="level=info"', '2021-04-25T20:05:22.500Z', 'error', 'logfmt'],
    ['level=warn ts=2024-10-24T13:22:00.875Z msg=text', '2024-10-24T13:22:00.875Z', 'warning', 'logfmt'],
    ['{"level":"error","ts":1619381122.41,"msg":"text"}', '2021-04-25T20:05:22.410Z', 'error', 'json'],
    ['{"ts":1619381122410.5,"msg":"text"}', '2021-04-25T20:05:22.410Z', null, 'json'],
    ['{"level":"warn","ts":"2022-01-05T10:00:00.123Z","msg":"x"}', '2022-01-05T10:00:00.123Z', 'warning', 'json'],
    ['{"kind":"Event","level":"Metadata","requestReceivedTimestamp":"2022-01-05T10:00:00.1Z"}', '2022-01-05T10:00:00.100Z', null, 'json'],
  ])('%s', (text, time, level, structure) => {
    const line = readLine(text, COLLECTED);
    expect([iso(line.time), line.level, line.structure]).toEqual([time, level, structure]);
  });

  test('names the host of a journal, and of nothing else', () => {
    expect(readLine('Aug 03 09:18:00 ip-10-0-1-1 crio[7]: x', null)).toMatchObject({
      host: 'ip-10-0-1-1',
      tag: 'crio',
    });
    expect(readLine('2021-08-03T09:18:00+00:00 request failed: x', null).host).toBeNull();
  });

  test('gets the year that the diagnosis gives it', async () => {
    const moment = fc.integer({ min: Date.UTC(2019, 0), max: Date.UTC(2030, 0) });
    await fc.assert(
      fc.property(moment, moment, (written, collected) => {
        const text = `E${new Date(written).toISOString().replace(/^\d+-(\d+)-(\d+)T(.*)Z/, '$1$2 $3')} 1 a.go:1] x`;
        expect(readLine(text, collected).time).toBe(withYear(timeOfLine(text), collected));
        expect(hasYear(readLine(text, null).time!)).toBe(false);
      }),
    );
  });

  test('has a level only if it states one', () => {
    expect([isAtLeast('fatal', 'error'), isAtLeast('info', 'warning'), isAtLeast(null, 'debug')]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe('a record', () => {
  const read = (...lines: string[]) => {
    const reader = new RecordReader(COLLECTED);
    return lines.map((text) => reader.next(text));
  };

  test('takes in the lines of its stack trace, but not what is written later', () => {
    const lines = read(
      '2021-10-27T08:00:00.000Z E1027 08:00:00.000000 1 a.go:1] observed a panic',
      '2021-10-27T08:00:00.001Z goroutine 1 [running]:',
      '2021-10-27T08:00:30.000Z + sleep 30',
    );
    expect(lines.map(({ level }) => level)).toEqual(['error', 'error', null]);
  });

  test('dates its undated lines, and ends at a notice of the journal or at another host', () => {
    const lines = read(
      'Oct 27 08:00:00 a kubelet[1]: E1027 08:00:00.000000 1 a.go:1] failed:',
      '    second line',
      'Oct 27 08:00:00 b kubelet[1]: Flag is deprecated',
      '-- Reboot --',
    );
    expect(lines.map(({ level, host }) => `${level} ${host}`)).toEqual(['error a', 'error a', 'null b', 'null null']);
    expect(new Set(lines.map(({ time }) => iso(time)))).toEqual(new Set(['2021-10-27T08:00:00.000Z']));
  });

  test('is joined from the fragments of its own stream', () => {
    const at = '2021-10-27T08:20:23.123456789+00:00';
    expect(
      joinFragments([`${at} stderr P one `, `${at} stdout F other`, `${at} stderr P two `, `${at} stderr F three`]),
    ).toEqual([`${at} stderr P one two three`, `${at} stdout F other`, null, null]);
  });
});

test.each([
  ['a terminal coloured it', (line) => `\x1b[1m\x1b[31m${line}\x1b[0m`],
  ['a web form replaced its spaces', (line) => line.replaceAll(' ', '\u00a0')],
])('a line keeps its time and level when %s', (_, change) => {
  const line = readLine(
    change('2025-03-12T12:23:00.000000000Z E0312 12:23:00.000000       1 drain.go:152] failed'),
    null,
  );
  expect(line).toMatchObject({ time: Date.parse('2025-03-12T12:23:00Z'), level: 'error', caller: 'drain.go:152' });
});

test('a line that is passed over as plain info is one, however it was tampered with', async () => {
  const outer = fc.constantFrom(
    '2021-10-27T08:00:00.123456789Z ',
    '2021-10-27T08:00:00.123456789+00:00 ',
    'Oct 27 08:00:00.123456 master-0 kubenswrapper[7]: ',
    'Oct 27 08:00:00.123456 master-0 systemd[1]: ',
  );
  const body = fc.constantFrom(
    'I1027 08:00:00.123456       1 main.go:1] a: Failed with result level=error',
    '{"level":"info","msg":"a","level":"error"}',
    'time="2021-10-27 08:00:00.1Z" level=info msg="a level=error"',
    'ts=2021-10-27T08:00:00.1Z caller=main.go:1 level=info level=error',
    'level=info msg=a',
  );
  const piece = fc.constantFrom('', ...'0139 :."[ZEa\u00a0');
  let passedOver = 0;
  await fc.assert(
    fc.property(outer, body, fc.nat(130), fc.nat(1), piece, (start, rest, place, cut, put) => {
      const text = (start + rest).slice(0, place) + put + (start + rest).slice(place + cut);
      if (!isPlainInfo(text, 0)) return;
      passedOver++;
      expect(readLine(text, COLLECTED), text).toMatchObject({
        level: 'info',
        isHeaded: true,
        time: expect.any(Number),
      });
    }),
    { numRuns: 5000 },
  );
  expect(passedOver).toBeGreaterThan(1000);
});
