import { STATUS_LABELS } from '../../casework/case-fields.ts';
import { datedTime } from '../../objects/collection-time.ts';
import type { Health } from '../../objects/conditions.ts';
import { describeInventory } from '../../objects/inventory.ts';
import { formatTime } from '../../text/time.ts';
import { counted, listed, unique } from '../../text/words.ts';
import { clusterFacts } from '../cluster-facts.ts';
import { isForCustomer, link, type Audience, type Block } from '../document.ts';
import { areNodesInDoubt, type Story } from '../story.ts';
import { asTyped, few, headed, list, paragraph } from './blocks.ts';

const PROBLEMS_SHOWN = 5;
const LONGEST_NAMES = 200;
const STATES_SHOWN = 5;

/** The name of an archive can be anything, so an anonymized summary goes without it. */
export function factBlocks(story: Story, audience: Audience, isAnonymized: boolean): Block[] {
  const { report, record } = story;
  const { operators, nodes } = report.cluster;
  const shown = report.layout === 'paste' ? ' shown' : '';
  const allReady = nodes.every(({ ready }) => ready) && !areNodesInDoubt(story) ? 'Ready' : '';
  const tallies: Record<string, string> = {
    Operators: tally(operators, shown, operators.every(({ health }) => health !== 'unknown') ? 'available' : ''),
    Nodes: tally(nodes, shown, allReady),
  };
  const known = clusterFacts(report.cluster)
    .filter(([, value]) => !/^(?:unknown|not in this snapshot)$/.test(value))
    .map(([label, value]): [string, string] => [
      label,
      tallies[label] ?? value.replace(/^None$/, 'none (no cloud integration)'),
    ]);
  const own: [string, string][] = [
    ['Customer', record.customer],
    ['Status', record.status === 'open' ? '' : STATUS_LABELS[record.status]],
    ['Resolution', record.resolution],
  ];
  const source = `snapshot ${report.number}${isAnonymized ? '' : `, ${report.label}`}`;
  const rows: [string, string][] =
    audience === 'engineering' ? [...own.filter(([, value]) => value), ...known, ['Based on', source]] : known;
  return rows.length > 0 ? [{ type: 'facts', rows }] : [];
}

/** Says no more than that they are Ready: a pasted row does not show whether a node's update fails. */
function tally(items: { name: string; health: Health }[], shown: string, soundState: string): string {
  const failing = items.filter(({ health }) => health === 'bad').map(({ name }) => name);
  if (failing.length === 0)
    return `${items.length}${shown}${soundState && `, ${items.length > 1 ? 'all ' : ''}${soundState}`}`;
  return `${failing.length} unhealthy of ${items.length}${shown}${listed(failing).length <= LONGEST_NAMES ? `: ${listed(failing)}` : ''}`;
}

export function noteBlocks({ record }: Story): Block[] {
  return headed(2, 'Internal notes', asTyped(record.notes));
}

/** A long ticket speaks of several clusters, and its reader must know which one this summary is about. */
export function otherStateBlocks({ report, otherSnapshots, causes }: Story, audience: Audience): Block[] {
  const others = otherSnapshots.filter(({ number }) => report.importedWith.includes(number));
  if (others.length === 0) return [];
  const differing = others.flatMap(({ number, headline }) => {
    if (!headline?.finding || causes.some(({ title }) => title === headline.finding?.title)) return [];
    const conflict = report.otherClusters.some((other) => other.number === number) && 'another cluster';
    const traits = [headline.version, headline.collectedAt && formatTime(headline.collectedAt), conflict];
    const place = [audience === 'engineering' && `Snapshot ${number}`, ...traits].filter(Boolean).join(', ');
    return { ...(place ? { lead: `${place}:` } : {}), text: headline.finding.title };
  });
  const items = [...new Map(differing.map((item) => [item.text, item])).values()];
  const time = datedTime(report.cluster.collected);
  const own = time === null ? 'one of them' : `the state at ${formatTime(time)}`;
  return headed(2, 'What this covers', [
    paragraph(
      `The data is from several times, and may be from several clusters. This summary is about ${own} only.${items.length > 0 ? ' Other parts of it show:' : ''}`,
    ),
    ...list(few(items, STATES_SHOWN, 'failure')),
  ]);
}

export function gapBlocks({ report }: Story, audience: Audience): Block[] {
  const { held, unchecked, problems, completion } = report;
  const { lacks } = describeInventory(held);
  // Without the main kinds of data, listing the minor ones too would only bury them.
  const missing = unique([...lacks, ...(lacks.length < 3 && !isForCustomer(audience) ? report.lacking : [])]);
  const count = unchecked.length > 0 && !isForCustomer(audience) ? unchecked.length : 0;
  const consequence = count > 0 ? `, which limits the checks for ${counted(count, 'known failure')}` : '';
  const unread = problems.map(
    ({ source, message }) => `${isForCustomer(audience) ? source.split('/').at(-1) : source}: ${message}`,
  );
  return headed(
    2,
    'What could not be checked',
    list([
      ...(missing.length > 0 ? [`The data has no ${listed(missing, 'or')}${consequence}.`] : []),
      ...(completion?.state === 'incomplete' ? [`The collection is incomplete. ${completion.reason}`] : []),
      ...few(unread, PROBLEMS_SHOWN, 'unreadable file'),
    ]),
  );
}

export function referenceList({ causes }: Story): Block[] {
  const references = new Map(causes.flatMap((cause) => cause.references).map(({ url, title }) => [url, title]));
  return list([...references].map(([url, title]) => ({ text: [link(title, url)] })));
}
