import { NO_PROPOSAL, type ConfigAddress, type Proposal } from '#analyzer/machine-config/address.ts';
import type { ConfigComparison } from '#analyzer/machine-config/diff.ts';
import type { HistoryItem } from '#analyzer/machine-config/history.ts';
import { findMismatches, MISMATCH_ROLES } from '#analyzer/machine-config/three-way.ts';
import { OUTCOME_TITLES } from '#analyzer/machine-config/trial.ts';
import { describeImageStep, waitingFor } from '#analyzer/machine-config/waiting.ts';
import { waysToObtain } from '#analyzer/machine-config/wording.ts';
import { realTime } from '#analyzer/objects/collection-time.ts';
import { configHash } from '#analyzer/objects/configs.ts';
import { HOLDS_PULL_SECRET } from '#analyzer/redaction/collecting.ts';
import { formatTime } from '#analyzer/text/time.ts';
import { counted, listed } from '#analyzer/text/words.ts';
import { diffJson, diffLines, threeWayLines } from './diff-output.ts';
import type { Session } from './session.ts';
import { plain, printJson, printLines, styled } from './terminal.ts';

/** One run of a `config` command on a snapshot. */
export interface Invocation extends Session<'all' | 'configSides'> {
  id: string;
  json: boolean;
  showSecrets: boolean;
}

async function compare({ api, id }: Invocation, from: ConfigAddress, to: ConfigAddress): Promise<ConfigComparison> {
  return api.compareConfigSides(id, await api.findConfigSide(id, from), await api.findConfigSide(id, to));
}

function obtainLines(name: string, node?: string): string[] {
  const ways = waysToObtain(name, node).map(({ text, command }) => styled('dim', `    ${text}: ${command}`));
  return [...ways, `    ${HOLDS_PULL_SECRET}`];
}

export async function printPools({ api, id, json }: Invocation, only?: string): Promise<void> {
  const { cluster } = await api.report(id);
  if (cluster.pools.length === 0) throw new Error('This snapshot has no pools.');
  const pools = await Promise.all(
    (only === undefined ? cluster.pools.map(({ name }) => name) : [only]).map(async (name) => {
      const nodes = cluster.nodes
        .filter(({ pool }) => pool === name)
        .map(async (node) => ({
          name: node.name,
          current: node.update.currentConfig,
          desired: node.update.desiredConfig,
          image: node.update.currentImage || node.update.desiredImage ? describeImageStep(node) : null,
          waitingFor: waitingFor(node, cluster),
          whyInPool: node.poolReason,
          daemonLog: await api.daemonLog(id, node.name),
        }));
      const history = await api.poolHistory(id, name);
      const items = history.items.map((item) => ({ ...item, createdAt: realTime(item.createdAt, cluster.collected) }));
      return { name, ...history, items, nodes: await Promise.all(nodes) };
    }),
  );
  if (json) return printJson({ schema: 1, pools });
  printLines(
    pools.flatMap(({ name, merge, items, nodes }) => [
      styled('bold', `Pool ${name}`),
      plain(merge.text),
      ...items.flatMap(historyLines),
      ...nodes.flatMap((node) => [
        plain(
          `  ${node.name}  ${configHash(node.current)} → ${configHash(node.desired)}${node.image ? `  image ${node.image}` : ''}  Waiting for: ${node.waitingFor}`,
        ),
        ...(node.daemonLog ? [styled('dim', `    ${node.daemonLog}`)] : []),
      ]),
      '',
    ]),
  );
}

function historyLines({ name, missing, createdAt, isTarget, nodes, arriving, step }: HistoryItem): string[] {
  const facts = [
    missing && 'missing',
    isTarget && 'target',
    nodes.length > 0 && `on ${counted(nodes.length, 'node')}`,
    createdAt !== null && formatTime(createdAt),
  ];
  return [
    styled(missing ? 'red' : 'cyan', `  ${name}`) + plain(`  ${facts.filter(Boolean).join(', ')}`),
    ...(step ? [plain(`    ${step.summary} (${step.action})`)] : []),
    ...(missing ? obtainLines(name, nodes[0] ?? arriving[0]) : []),
  ];
}

export async function printMismatches(invocation: Invocation): Promise<void> {
  const { api, id, json, showSecrets } = invocation;
  const found = findMismatches((await api.report(id)).cluster, await api.looseConfigs(id));
  const mismatches = await Promise.all(
    found.map(async ({ nodes, askedName, asked, served, rendered }) => {
      const threeWay = await api.compareThreeConfigs(id, [asked, served, rendered]);
      const held = served ?? (threeWay.configs[0] ? asked : null);
      return { nodes, askedName, threeWay, comparison: held && (await compare(invocation, held, rendered)) };
    }),
  );
  if (json) {
    const described = mismatches.map(({ nodes, askedName, threeWay, comparison }) => ({
      nodes,
      asked: askedName,
      ...threeWay,
      diff: comparison ? diffJson(comparison, showSecrets) : null,
    }));
    return printJson({ schema: 1, mismatches: described });
  }
  if (mismatches.length === 0) return printLines(['No node is seen to ask for a config that the cluster lacks.']);
  printLines(
    mismatches.flatMap(({ nodes, askedName, threeWay, comparison }) => [
      styled(
        'bold',
        `${listed(nodes)} ${nodes.length === 1 ? 'asks' : 'ask'} for ${askedName}, which is not among the cluster’s configs`,
      ),
      ...(comparison ? threeWayLines(threeWay, MISMATCH_ROLES) : []),
      ...(threeWay.configs.includes(null) ? obtainLines(askedName, nodes[0]) : []),
      '',
      ...(comparison ? diffLines(comparison, showSecrets) : []),
    ]),
  );
}

export async function printTrial(invocation: Invocation, proposal: Proposal): Promise<void> {
  const { api, id, json, showSecrets } = invocation;
  const trial = await api.tryProposal(id, proposal);
  const pools = await Promise.all(
    trial.pools.map(async ({ diff, ...outcome }) => {
      const merge = (applied: Proposal): ConfigAddress => ({ in: 'merge', pool: outcome.pool, proposal: applied });
      return { outcome, comparison: diff && (await compare(invocation, merge(NO_PROPOSAL), merge(proposal))) };
    }),
  );
  if (json) {
    const described = pools.map(({ outcome, comparison }) => ({
      ...outcome,
      diff: comparison && diffJson(comparison, showSecrets),
    }));
    return printJson({ schema: 1, ...trial, pools: described });
  }
  printLines([
    ...trial.mistakes.map(
      ({ severity, fragment, text }) =>
        `${styled(severity === 'warning' ? 'yellow' : 'red', severity)} ${plain(`${fragment}: ${text}`)}`,
    ),
    ...pools.flatMap(({ outcome: { pool, machines, outcome, remark }, comparison }) => [
      '',
      styled('bold', `Pool ${pool}, ${counted(machines, 'node')}: ${OUTCOME_TITLES[outcome]}`),
      ...(remark ? [plain(remark)] : []),
      ...(comparison ? diffLines(comparison, showSecrets) : []),
    ]),
  ]);
}
