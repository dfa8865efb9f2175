import { textAt } from '../../text/json.ts';
import { conditionOf, readConditions, statusOf } from '../conditions.ts';
import { readConfigSummary } from '../configs.ts';
import { NONE, UNKNOWN } from '../fields.ts';
import { readNode } from '../nodes.ts';
import { readOperator } from '../operators.ts';
import { readPool, type Pool } from '../pools.ts';
import { readClusterVersion } from '../version.ts';
import { AGE, column, wide, type PrinterColumn, type Printers } from './printer.ts';

/** The kinds of the cluster model. Their columns agree with what the other views say. */

function statuses(...types: string[]): PrinterColumn[] {
  return types.map((type) =>
    column(type.toUpperCase(), ({ body }) => statusOf({ conditions: readConditions(body) }, type)),
  );
}

function since(type: string): PrinterColumn {
  return column('SINCE', ({ body }) => conditionOf({ conditions: readConditions(body) }, type)?.since ?? UNKNOWN);
}

function machineCount(title: string, count: keyof Pool['counts']): PrinterColumn {
  return column(title, ({ object }) => String(readPool(object).counts[count]));
}

function firstLine(text: string): string {
  return text.includes('\n') ? `${text.slice(0, text.indexOf('\n'))}...` : text;
}

export const CLUSTER_PRINTERS: Printers = {
  'ClusterOperator.config.openshift.io': {
    columns: [
      column('VERSION', ({ object }) => readOperator(object).version),
      ...statuses('Available', 'Progressing', 'Degraded'),
      since('Available'),
      column('MESSAGE', ({ object }) => firstLine(readOperator(object).message)),
    ],
  },
  Node: {
    columns: [
      column('STATUS', ({ object }) => readNode(object, []).status),
      column('ROLES', ({ object }) => readNode(object, []).roles.join(',') || NONE),
      AGE,
      column('VERSION', 'status.nodeInfo.kubeletVersion'),
      ...wide(
        column('INTERNAL-IP', ({ object }) => readNode(object, []).internalIp || NONE),
        column('EXTERNAL-IP', ({ object }) => readNode(object, []).externalIp || NONE),
        column('OS-IMAGE', 'status.nodeInfo.osImage', UNKNOWN),
        column('KERNEL-VERSION', 'status.nodeInfo.kernelVersion', UNKNOWN),
        column('CONTAINER-RUNTIME', 'status.nodeInfo.containerRuntimeVersion', UNKNOWN),
      ),
    ],
  },
  'MachineConfigPool.machineconfiguration.openshift.io': {
    columns: [
      column('CONFIG', ({ object }) => readPool(object).currentConfig),
      ...statuses('Updated', 'Updating', 'Degraded'),
      machineCount('MACHINECOUNT', 'machines'),
      machineCount('READYMACHINECOUNT', 'ready'),
      machineCount('UPDATEDMACHINECOUNT', 'updated'),
      machineCount('DEGRADEDMACHINECOUNT', 'degraded'),
      AGE,
    ],
  },
  'MachineConfig.machineconfiguration.openshift.io': {
    columns: [
      column('GENERATEDBYCONTROLLER', ({ object }) => readConfigSummary(object).controllerVersion),
      column('IGNITIONVERSION', ({ object }) => readConfigSummary(object).ignitionVersion),
      AGE,
    ],
  },
  'ClusterVersion.config.openshift.io': {
    columns: [
      column(
        'VERSION',
        ({ object }) => readClusterVersion(object).history.find((entry) => entry.completed)?.version ?? '',
      ),
      ...statuses('Available', 'Progressing'),
      since('Progressing'),
      column('STATUS', (version) => firstLine(textAt(version.condition('Progressing'), 'message'))),
    ],
  },
};
