import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { timeOfLine } from '#analyzer/logs/line.ts';
import { LiteralFilter } from '#analyzer/logs/literal-filter.ts';
import { originOfLog, programOfLog } from '#analyzer/snapshot/log-origin.ts';
import { withYear } from '#analyzer/text/log-time.ts';
import { DAY, MONTHS } from '#analyzer/text/time.ts';

test('the literal filter finds exactly the lines that a plain search finds', async () => {
  const literals = ['needle in hay', 'needle in haystack', 'aaaaaaaaaaaa', 'größer als elf', 'eight ch'];
  const line = fc
    .array(fc.oneof(fc.constantFrom(...literals, 'needle in', 'aaaaaaa'), fc.string({ maxLength: 9 })), {
      maxLength: 4,
    })
    .map((parts) => parts.join(''));
  await fc.assert(
    fc.property(fc.array(line), fc.subarray(literals, { minLength: 1 }), (lines, wanted) => {
      const bytes = Buffer.from(lines.join('\n'));
      const found = [];
      new LiteralFilter(wanted).forEachLine(bytes, (start, end, ids) =>
        found.push([bytes.toString('utf8', start, end), [...ids].sort()]),
      );
      const expected = lines.map((text) => [
        text,
        wanted.flatMap((literal, id) => (text.includes(literal) ? [id] : [])),
      ]);
      expect(found).toEqual(expected.filter(([, ids]) => ids.length > 0));
    }),
  );
});

describe('the time of a line', () => {
  const FORMATS = {
    kubelet: (iso) => `${iso}.000000000Z text`,
    CRI: (iso) => `${iso}.000000000+00:00 stderr F text`,
    klog: (iso) => `E${iso.slice(5, 7)}${iso.slice(8, 10)} ${iso.slice(11)}.000000       1 a.go:1] text`,
    journal: (iso) => `${MONTHS[Number(iso.slice(5, 7)) - 1]} ${iso.slice(8, 10)} ${iso.slice(11)} host tag[1]: text`,
    logrus: (iso) => `time="${iso}Z" level=error msg="text"`,
    etcd: (iso) => `{"level":"warn","ts":"${iso}.000Z","msg":"text"}`,
    logfmt: (iso) => `ts=${iso}.000Z level=info`,
    Go: (iso) => `${iso.replaceAll('-', '/').replace('T', ' ')} text`,
  };

  test.each(Object.entries(FORMATS))('is read back from the %s format, across a new year too', async (_, format) => {
    await fc.assert(
      fc.property(
        fc.integer({ min: 1.55e9, max: 1.9e9 }),
        fc.integer({ min: -DAY, max: 300 * DAY }),
        (seconds, age) => {
          const line = format(new Date(seconds * 1000).toISOString().slice(0, 19));
          expect(withYear(timeOfLine(line), seconds * 1000 + age)).toBe(seconds * 1000);
        },
      ),
      {
        examples: [
          [Date.parse('2024-02-29T23:59:59Z') / 1000, 10 * DAY],
          [Date.parse('2024-12-31T23:59:00Z') / 1000, 120_000],
        ],
      },
    );
  });

  test('is null or a real time for any text', async () => {
    await fc.assert(
      fc.property(
        fc.constantFrom('', 'E9999 99:99:99', '2025-13-45T10:00:00', 'Xyz 01 10:00:00 '),
        fc.string(),
        (start, rest) => {
          expect(timeOfLine(start + rest) ?? 1).toBeGreaterThan(0);
        },
      ),
    );
  });
});

test.each([
  ['x/namespaces/ns/pods/p/c/c/logs/current.log', { namespace: 'ns', pod: 'p', program: 'c', live: true }],
  ['namespaces/ns/pods/p/c/c/logs/rotated/0.log.20250312-100000.gz', { program: 'c', live: false }],
  ['previous-run/host_service_logs/masters/crio_service.log', { program: 'crio', live: true }],
  ['config/pod/ns/logs/p/c_previous.log', { pod: 'p', program: 'c', live: false }],
  ['conditional/namespaces/ns/pods/p/containers/c/logs/last-50-lines.log', { pod: 'p', program: 'c' }],
  ['pods/ns_p_c_previous.log.gz', { namespace: 'ns', program: 'c', live: false }],
  ['bootstrap/journals/bootkube.log', { program: 'bootkube' }],
  ['sos_commands/crio/journalctl_--no-pager_--unit_crio', { program: 'crio' }],
  ['sos_commands/x/journalctl_--no-pager_--unit_a_--unit_b', { program: 'journal' }],
  ['sos_strings/crio/journalctl_--no-pager_--unit_crio.tailed', { program: 'crio', live: true }],
  ['sos_strings/logs/var.log.pods.ns_p.example.com_0a-1b.c.0.log.tailed', { pod: 'p.example.com', program: 'c' }],
  ['sos_commands/logs/journalctl_--no-pager_--catalog_--boot_-1', { live: false, isPast: true }],
  ['nodes/w0/dmesg', { program: 'kernel', node: 'w0' }],
  ['nodes/w0/w0_logs_NetworkManager', { program: 'NetworkManager', node: 'w0' }],
  ['ceph_logs/kernel_w0.example.com/kernel_w0.example.com.gz', { program: 'kernel', node: 'w0.example.com' }],
  ['static-pods/kube-apiserver/m0-termination.log.gz', { program: 'kube-apiserver', node: 'm0', live: false }],
  ['host_service_logs/windows/log_files/kube-proxy/kube-proxy.log', { program: 'kube-proxy' }],
  ['namespaces/ns/pods/p/c/previous.log', { pod: 'p', program: 'c', live: false }],
  ['cluster-resources/pods/logs/ns/p/c-previous.log', { namespace: 'ns', pod: 'p', program: 'c', live: false }],
  ['control-plane/192.0.2.10/journals/crio.log', { program: 'crio', node: '192.0.2.10' }],
  ['control-plane/192.0.2.10/unit-status/crio.service.log', { program: 'crio', node: '192.0.2.10' }],
  ['unit-status/bootkube.service.log', { program: 'bootkube', node: 'bootstrap' }],
  ['serial/x-master-0-serial.log', { program: 'journal', node: 'x-master-0' }],
  ['audit_logs/kube-apiserver/m0-audit.log.gz', { program: 'api-audit' }],
])('the origin of %s is known', (path, origin) => {
  expect(originOfLog(path)).toMatchObject(origin);
});

test('a whole journal, like an unknown file, is for every signature', () => {
  expect(['nodes/n/journal.gz', 'notes.txt'].map(programOfLog)).toEqual([null, null]);
});
