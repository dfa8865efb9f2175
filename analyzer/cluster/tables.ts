import { textAt } from '../manifests/json.ts';
import { DAY, HOUR, MINUTE, parseTime, SECOND } from '../text/time.ts';
import type { Cluster } from './cluster.ts';
import { conditionOf, statusOf } from './conditions.ts';
import { readConfigSummary } from './configs.ts';
import { readNode } from './nodes.ts';
import { isKind, KINDS, pluralOf, type Kind, type KubeObject } from './objects.ts';
import { readOperator } from './operators.ts';
import { readPool } from './pools.ts';
import { readClusterVersion } from './version.ts';

type Age = (time: number | null | undefined) => string;

/** A kind's names on the command line, and its columns after NAME as `oc get` prints them. */
interface Table extends Kind {
  aliases: string[];
  columns: string[];
  wideColumns?: string[];
  cells(object: KubeObject, age: Age): string[];
}

const TABLES: Table[] = [
  {
    ...KINDS.operator,
    aliases: ['co', 'operator', 'operators'],
    columns: ['VERSION', 'AVAILABLE', 'PROGRESSING', 'DEGRADED', 'SINCE', 'MESSAGE'],
    cells(object, age) {
      const operator = readOperator(object);
      const statuses = ['Available', 'Progressing', 'Degraded'].map((type) => statusOf(operator, type));
      return [
        operator.version,
        ...statuses,
        age(conditionOf(operator, 'Available')?.since),
        firstLine(operator.message),
      ];
    },
  },
  {
    ...KINDS.node,
    aliases: ['no'],
    columns: ['STATUS', 'ROLES', 'AGE', 'VERSION'],
    wideColumns: ['INTERNAL-IP', 'EXTERNAL-IP', 'OS-IMAGE', 'KERNEL-VERSION', 'CONTAINER-RUNTIME'],
    cells(object, age) {
      const node = readNode(object, []);
      const wide = [
        node.internalIp || '<none>',
        node.externalIp || '<none>',
        ...[node.osImage, node.kernelVersion, node.containerRuntime].map((value) => value || '<unknown>'),
      ];
      return [node.status, node.roles.join(',') || '<none>', age(node.createdAt), node.kubeletVersion, ...wide];
    },
  },
  {
    ...KINDS.pool,
    aliases: ['mcp', 'pool', 'pools'],
    columns: [
      'CONFIG',
      'UPDATED',
      'UPDATING',
      'DEGRADED',
      'MACHINECOUNT',
      'READYMACHINECOUNT',
      'UPDATEDMACHINECOUNT',
      'DEGRADEDMACHINECOUNT',
      'AGE',
    ],
    cells(object, age) {
      const pool = readPool(object);
      const { machines, ready, updated, degraded } = pool.counts;
      const statuses = ['Updated', 'Updating', 'Degraded'].map((type) => statusOf(pool, type));
      return [
        pool.currentConfig,
        ...statuses,
        ...[machines, ready, updated, degraded].map(String),
        age(pool.createdAt),
      ];
    },
  },
  {
    ...KINDS.config,
    aliases: ['mc', 'config', 'configs'],
    columns: ['GENERATEDBYCONTROLLER', 'IGNITIONVERSION', 'AGE'],
    cells(object, age) {
      const config = readConfigSummary(object);
      return [config.controllerVersion, config.ignitionVersion, age(config.createdAt)];
    },
  },
  {
    ...KINDS.clusterVersion,
    aliases: ['cv'],
    columns: ['VERSION', 'AVAILABLE', 'PROGRESSING', 'SINCE', 'STATUS'],
    cells(object, age) {
      const version = readClusterVersion(object);
      const progressing = conditionOf(version, 'Progressing');
      const completed = version.history.find((entry) => entry.completed)?.version ?? '';
      return [
        completed,
        statusOf(version, 'Available'),
        progressing?.status ?? '',
        age(progressing?.since),
        firstLine(progressing?.message ?? ''),
      ];
    },
  },
];

const ANY_KIND: Pick<Table, 'columns' | 'wideColumns' | 'cells'> = {
  columns: ['AGE'],
  cells: ({ body }, age) => [age(parseTime(textAt(body, 'metadata', 'creationTimestamp')))],
};

/** Finds a kind by any name that `oc get` takes: singular, plural, short, or qualified by its group. */
export function resolveKind(name: string, kindsHeld: Kind[]): Kind | undefined {
  const [resource = '', ...qualifier] = name.toLowerCase().split('.');
  const group = qualifier.join('.').replace(/^v\d\w*(?:\.|$)/, '');
  const builtInFirst = kindsHeld.toSorted((a, b) => Number(a.group.includes('.')) - Number(b.group.includes('.')));
  const found = [...TABLES, ...builtInFirst].find(
    (candidate: Kind & { aliases?: string[] }) =>
      candidate.group.startsWith(group) &&
      [candidate.kind.toLowerCase(), pluralOf(candidate.kind), ...(candidate.aliases ?? [])].includes(resource),
  );
  return found && { group: found.group, kind: found.kind };
}

/** The header and rows of `oc get`, with ages counted from collection time. */
export function tabulate(kind: Kind, objects: KubeObject[], { collected }: Cluster, wide: boolean): string[][] {
  const table = TABLES.find((candidate) => isKind(candidate, kind)) ?? ANY_KIND;
  const header = ['NAME', ...table.columns, ...(wide ? (table.wideColumns ?? []) : [])];
  const age: Age = (time) => (collected && time ? formatAge(collected.at - time) : '<unknown>');
  return [header, ...objects.map((object) => [object.ref.name, ...table.cells(object, age)].slice(0, header.length))];
}

/** Two or three significant digits, as kubectl rounds them. */
export function formatAge(duration: number): string {
  const YEAR = 365 * DAY;
  const steps: [below: number, unit: number, name: string, minor?: [unit: number, name: string]][] = [
    [2 * MINUTE, SECOND, 's'],
    [10 * MINUTE, MINUTE, 'm', [SECOND, 's']],
    [3 * HOUR, MINUTE, 'm'],
    [8 * HOUR, HOUR, 'h', [MINUTE, 'm']],
    [2 * DAY, HOUR, 'h'],
    [8 * DAY, DAY, 'd', [HOUR, 'h']],
    [2 * YEAR, DAY, 'd'],
    [8 * YEAR, YEAR, 'y', [DAY, 'd']],
  ];
  const age = Math.max(0, duration);
  const [, unit, name, minor] = steps.find(([below]) => age < below) ?? [Infinity, YEAR, 'y'];
  const rest = minor ? Math.floor((age % unit) / minor[0]) : 0;
  return `${Math.floor(age / unit)}${name}${rest > 0 ? `${rest}${minor?.[1]}` : ''}`;
}

function firstLine(text: string): string {
  return text.includes('\n') ? `${text.slice(0, text.indexOf('\n'))}...` : text;
}
