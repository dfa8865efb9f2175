import { createHash } from 'node:crypto';
import { readAddOns, type AddOnReport } from '#analyzer/health/add-ons.ts';
import { readAlerts } from '#analyzer/health/alerts.ts';
import { readHeldCertificates, type CertificateReport } from '#analyzer/health/certificates.ts';
import { readConnectivity } from '#analyzer/health/connectivity.ts';
import { DelayTally, ETCD_LINES, memberOfLog, type Election, type MemberLog } from '#analyzer/health/etcd-delays.ts';
import { readEtcdState, type EtcdState } from '#analyzer/health/etcd-members.ts';
import { readSamples } from '#analyzer/health/metrics.ts';
import { readLine } from '#analyzer/logs/line.ts';
import { KINDS, refTo } from '#analyzer/manifests/refs.ts';
import { compilePattern } from '#analyzer/search/pattern.ts';
import { withYear } from '#analyzer/text/log-time.ts';
import { earliest, latest } from '#analyzer/text/time.ts';
import { TextScanner } from '../search/scan-text.ts';
import type { SnapshotData } from '../snapshot-data.ts';

export interface EtcdReport extends EtcdState {
  logs: MemberLog[];
  /** The latest first. */
  elections: Election[];
  /** Insights has no logs of etcd, but each member's count of slow requests since it started. */
  slowTotals: { member: string; count: number }[];
}

async function certificateHealth(data: SnapshotData): Promise<CertificateReport> {
  // Loaded on demand, since every other derivation would wait for it.
  const { formatName, parseX509 } = await import('#analyzer/objects/x509.ts');
  return readHeldCertificates(data, data.cache.kinds(), (base64) => {
    const certificate = parseX509(base64);
    if (!certificate) return null;
    const digest = createHash('sha256').update(base64, 'base64').digest('hex');
    return {
      ...certificate,
      fingerprint: digest.toUpperCase().replace(/..(?!$)/g, '$&:'),
      subject: formatName(certificate.subject.toReversed()),
      issuer: formatName(certificate.issuer.toReversed()),
    };
  });
}

function etcdHealth(data: SnapshotData): EtcdReport {
  const { collectedAt } = data.cache.document('headline');
  const tally = new DelayTally(collectedAt);
  const scanner = new TextScanner(compilePattern({ pattern: ETCD_LINES, isRegex: true }), { collectedAt });
  // Of two logs that begin alike, the longer is the one to count.
  for (const { source, origin, size, storeId, content } of data
    .files()
    .toSorted((a, b) => b.size - a.size || a.path.length - b.path.length)) {
    const looseName =
      origin?.program === '' && !origin.pod ? /(?:^|\/)(etcd[^/]*)\.log(?:\.gz)?$/.exec(source)?.[1] : undefined;
    const member = looseName ?? memberOfLog(origin);
    if (member === null || content === null || size === 0) continue;
    const store = data.store(storeId);
    const spans = store.spans(content);
    const times = spans.flatMap(({ firstTime, lastTime }) =>
      [firstTime, lastTime].map((time) => withYear(time, collectedAt)),
    );
    if (!tally.addLog(member, source, earliest(times), latest(times))) continue;
    for (const span of spans) {
      const { hits } = scanner.scan(store.borrow(span), span, { hits: Infinity, marks: false, text: true });
      for (const { text = '', line } of hits) tally.addLine(member, text, { source, line });
    }
  }
  const isEtcdLine = new RegExp(ETCD_LINES);
  const pasted = data.pastedLines().filter(({ text, isProse }) => !isProse && isEtcdLine.test(text));
  for (const [member, lines] of Map.groupBy(pasted, ({ origin }) => memberOfLog(origin) ?? 'pasted lines')) {
    const times = lines.map(({ text }) => readLine(text, collectedAt).time);
    tally.addLog(member, lines[0]?.source ?? '', earliest(times), latest(times));
    for (const { text, source, line } of lines) tally.addLine(member, text, { source, line });
  }
  const slowTotals = readSamples(data, 'etcd_server_slow_apply_total').map(({ labels, value }) => ({
    member: labels.pod?.replace(/^etcd-/, '') ?? labels.instance ?? '',
    count: value,
  }));
  return { ...readEtcdState(data), ...tally.result(), slowTotals };
}

function addOnHealth(data: SnapshotData): AddOnReport {
  const versions = data.cache.occurrences(KINDS.csv).map((csv) => refTo(csv, csv.name, csv.namespace));
  return readAddOns(data, versions);
}

export const healthDerivations = {
  certificateHealth,
  etcdHealth,
  alertHealth: readAlerts,
  addOnHealth,
  connectivityHealth: readConnectivity,
};
