import type { KubeObject } from '../manifests/refs.ts';
import { citeField, citeLine, type Citation } from '../objects/citation.ts';
import { formatMemory } from '../objects/quantity.ts';
import { maskSecrets } from '../redaction/mask.ts';
import { textAt } from '../text/json.ts';
import { formatTime } from '../text/time.ts';
import { alignedRows, counted, listed } from '../text/words.ts';
import { describeFullness, FULL, fullnessOf, NEARLY_FULL } from './file-systems.ts';
import type { Stated } from './host-files.ts';
import type { HostFacts } from './hosts.ts';
import type { Bond, Nic } from './network.ts';
import type { Memory, Said, TimeSync } from './system.ts';

export interface HostRow {
  text: string;
  /** Set if something is wrong with it. */
  trouble: 'warn' | 'bad' | null;
  evidence: Citation | null;
}

/** A host's facts in words, with their secrets masked. */
export interface HostReport {
  name: string;
  collectedAt: number | null;
  topics: { title: string; rows: HostRow[] }[];
  /** The titles of the others. */
  notCollected: string[];
}

const OS_IMAGE = ['status', 'nodeInfo', 'osImage'];
const LOW_MEMORY = 0.05;
/** etcd warns of more drift than this between members. */
const LARGEST_OFFSET = 1;
/** One in so many packets. A few errors at link-up are usual, and so are drops of frames that are for nobody. */
const [RARE_ERRORS, RARE_DROPS] = [10_000, 100];

/** A gather takes no file that names the OS, but has the `node`. */
export function reportOnHost(facts: HostFacts, node: KubeObject | null): HostReport {
  const osImage = textAt(node?.body, ...OS_IMAGE);
  const { memory, fileSystems, addresses, routes, bonds, nics, timeSync, failedUnits } = facts;
  const said = (fact: Said): HostRow[] | null => fact && [row(fact, fact.text)];
  const orNone = (rows: HostRow[] | undefined): HostRow[] | null =>
    rows?.length === 0 ? [{ text: 'None', trouble: null, evidence: null }] : (rows ?? null);
  const all: [string, HostRow[] | null][] = [
    [
      'OS',
      said(facts.os) ??
        (node && osImage ? [{ text: osImage, trouble: null, evidence: citeField(node, ...OS_IMAGE) }] : null),
    ],
    ['Kernel', said(facts.kernel)],
    ['Command line', said(facts.commandLine)],
    ['Hardware', said(facts.hardware)],
    ['CPUs', said(facts.cpus)],
    [
      'Uptime',
      said(facts.uptime && { ...facts.uptime, text: facts.uptime.text.replace(/, +(?:\d+ users?, +)?/g, ', ') }),
    ],
    ['Memory', memory && [memoryRow(memory)]],
    [
      'File systems',
      orNone(
        fileSystems?.map((each) =>
          row(
            each,
            `${each.mount} ${describeFullness(each)}: ${formatMemory(each.availableBytes)} free of ${formatMemory(each.sizeBytes)} on ${each.device}`,
            fullnessOf(each) >= FULL ? 'bad' : fullnessOf(each) >= NEARLY_FULL ? 'warn' : null,
          ),
        ),
      ),
    ],
    ['Addresses', orNone(addresses?.map((each) => row(each, `${each.address} on ${each.device}`)))],
    ['Routes', routes && routeRows(facts)],
    ['Bonds', orNone(bonds?.map(bondRow))],
    ['NIC errors', orNone(nics?.map(nicRow).sort((a, b) => Number(b.trouble !== null) - Number(a.trouble !== null)))],
    ['Time sync', timeSync && [timeRow(timeSync)]],
    ['Failed units', orNone(failedUnits?.map((unit) => row(unit, `${unit.name}: ${unit.description}`, 'bad')))],
  ];
  return {
    name: facts.name,
    collectedAt: facts.collectedAt,
    topics: all.flatMap(([title, rows]) => (rows ? [{ title, rows }] : [])),
    notCollected: all.flatMap(([title, rows]) => (rows ? [] : title)),
  };
}

function row({ source, line }: Stated<object>, text: string, trouble: HostRow['trouble'] = null): HostRow {
  return { text: maskSecrets(text), trouble, evidence: citeLine(source, line) };
}

export function isShortOfMemory({ totalBytes, availableBytes }: Memory): boolean {
  return availableBytes !== null && availableBytes < LOW_MEMORY * totalBytes;
}

function memoryRow(memory: Memory): HostRow {
  const { totalBytes, availableBytes, swapBytes, hugePagesBytes } = memory;
  const parts = [
    `${availableBytes === null ? '' : `${formatMemory(availableBytes)} available of `}${formatMemory(totalBytes)}`,
    hugePagesBytes > 0 && `${formatMemory(hugePagesBytes)} in huge pages`,
    swapBytes > 0 ? `${formatMemory(swapBytes)} of swap` : 'no swap',
  ];
  return row(memory, parts.filter(Boolean).join(', '), isShortOfMemory(memory) ? 'bad' : null);
}

function routeRows({ routes, addresses }: HostFacts): HostRow[] {
  const rows = routes?.map((route) => row(route, route.text)) ?? [];
  // Some collectors list the routes of IPv4 only.
  const lacksIpv6 =
    addresses?.some(({ address }) => address.includes(':')) && !routes?.some(({ text }) => /^\S*:/.test(text));
  if (lacksIpv6 || routes?.some(({ isDefault }) => isDefault)) return rows;
  return [{ text: 'No default route', trouble: 'bad', evidence: rows[0]?.evidence ?? null }, ...rows];
}

function bondRow(bond: Bond): HostRow {
  const ports = bond.ports.map(
    ({ name, isUp, linkFailures }) =>
      `${name} ${isUp ? 'up' : 'down'}${linkFailures > 0 ? ` (${counted(linkFailures, 'link failure')})` : ''}`,
  );
  const text = `${bond.name} is ${bond.isUp ? 'up' : 'down'}, ${bond.mode}: ${ports.join(', ') || 'no ports'}`;
  return row(bond, text, !bond.isUp ? 'bad' : bond.ports.every(({ isUp }) => isUp) ? null : 'warn');
}

function nicRow(nic: Nic): HostRow {
  const { name, packets, errors, dropped } = nic;
  const text = `${name}: ${counted(errors, 'error')} and ${dropped.toLocaleString('en-US')} dropped in ${counted(packets, 'packet')}`;
  return row(
    nic,
    text,
    errors * RARE_ERRORS > packets || (dropped > 1000 && dropped * RARE_DROPS > packets) ? 'warn' : null,
  );
}

function timeRow(sync: TimeSync): HostRow {
  const { isSynchronised, server, offsetSeconds } = sync;
  if (!isSynchronised) return row(sync, 'Not synchronised', 'bad');
  const size = Math.abs(offsetSeconds ?? 0);
  const offset = `${size < 1 ? `${(size * 1000).toFixed(1)} ms` : `${size.toFixed(1)} s`} ${(offsetSeconds ?? 0) < 0 ? 'behind' : 'ahead'}`;
  const text = `Synchronised${server ? ` with ${server}` : ''}${offsetSeconds === null ? '' : `, ${offset}`}`;
  return row(sync, text, size > LARGEST_OFFSET ? 'warn' : null);
}

export function describeGaps({ notCollected }: HostReport): string {
  const topics = notCollected.map((title) => title.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase()));
  return topics.length > 0 ? `Not collected: ${listed(topics)}.` : '';
}

/** For a terminal or a pin. */
export function hostLines(report: HostReport): string[] {
  const marks = { bad: '!!', warn: '!' };
  const rows = report.topics.flatMap(({ title, rows }) =>
    rows.map(({ text, trouble }, at) => [at === 0 ? `${title}:` : '', trouble ? `${marks[trouble]} ${text}` : text]),
  );
  const made = report.collectedAt === null ? [] : [['Sosreport of:', formatTime(report.collectedAt)]];
  return [...alignedRows([...made, ...rows]), describeGaps(report)].filter(Boolean);
}

export function quoteHost(report: HostReport): { title: string; text: string; view: string } {
  return { title: `Host ${report.name}`, text: hostLines(report).join('\n'), view: 'nodes' };
}
