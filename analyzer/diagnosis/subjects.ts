import { nodeNamed, type Cluster } from '../objects/cluster.ts';

type Values = Record<string, string>;

/** How pools, operators and the controller's log introduce what a node said. */
const NODE_REPORT =
  /Node (?<reporting>[\w.-]+) is reporting|Degraded Machine: (?<logged>[\w.-]+) and|(?<master>master nodes not ready: )?node \\*"(?<notReady>[\w.-]+)\\*" not ready since/g;
const JOURNAL_HOST =
  /^(?:[A-Z][a-z]{2} [ \d]\d |\d{4}-\d\d-\d\dT)[\d:.+]+ (?!localhost)([\w.-]+) [\w.@()-]+(?:\[\d+\])?: /;
const OPERATOR_REPORT =
  /Cluster operator ([\w-]+) \w+ is (?:True|False) with|^([a-z-]+) +(?:[45]\.\S+ +)?(?:(?:True|False) +){3}/;

/** The node whose error a message is quoting at the end of this text. */
export function reportedNode(textBefore: string): Values {
  const reports = [...textBefore.matchAll(NODE_REPORT)];
  const last = reports.at(-1);
  // Each line of an operator's message comes from another controller.
  if (!last?.groups || /\n\w+(?:Degraded|Available): /.test(textBefore.slice(last.index))) return {};
  const { reporting, logged, notReady = '' } = last.groups;
  const isMaster = reports.some((report) => report.groups?.master);
  return { node: reporting ?? logged ?? notReady, ...(notReady && isMaster ? { master: 'true' } : {}) };
}

/** The host of a journal's line, or the operator that an installer's line or a table's row is about. */
export function subjectOfLine(line: string): Values {
  const node = JOURNAL_HOST.exec(line)?.[1];
  const [, quoted, listed] = OPERATOR_REPORT.exec(line.slice(0, 200)) ?? [];
  const operator = quoted ?? listed;
  return { ...(node && { node }), ...(operator && { operator }) };
}

export function withFullNodeName(values: Values, cluster: Cluster): Values {
  const node = nodeNamed(cluster, values.node);
  return node ? { ...values, node: node.name } : values;
}
