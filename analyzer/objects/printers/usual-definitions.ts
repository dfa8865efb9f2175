import { textAt } from '../../text/json.ts';
import { AGE, column, wide, type PrinterColumn, type Printers } from './printer.ts';

/** The usual columns of OpenShift's custom kinds, for a snapshot that lacks their definitions. */

function machineDetail(title: string, map: 'labels' | 'annotations', key: string): PrinterColumn {
  return column(title, ({ body }) => textAt(body, 'metadata', map, `machine.openshift.io/${key}`));
}

export const USUAL_DEFINITIONS: Printers = {
  'Machine.machine.openshift.io': {
    columns: [
      column('PHASE', 'status.phase'),
      machineDetail('TYPE', 'labels', 'instance-type'),
      machineDetail('REGION', 'labels', 'region'),
      machineDetail('ZONE', 'labels', 'zone'),
      AGE,
      ...wide(
        column('NODE', 'status.nodeRef.name'),
        column('PROVIDERID', 'spec.providerID'),
        machineDetail('STATE', 'annotations', 'instance-state'),
      ),
    ],
  },
  'MachineSet.machine.openshift.io': {
    columns: [
      column('DESIRED', 'spec.replicas'),
      column('CURRENT', 'status.replicas'),
      column('READY', 'status.readyReplicas'),
      column('AVAILABLE', 'status.availableReplicas'),
      AGE,
    ],
  },
  'MachineHealthCheck.machine.openshift.io': {
    columns: [
      column('MAXUNHEALTHY', 'spec.maxUnhealthy'),
      column('EXPECTEDMACHINES', 'status.expectedMachines'),
      column('CURRENTHEALTHY', 'status.currentHealthy'),
    ],
  },
  'BareMetalHost.metal3.io': {
    columns: [
      column('STATE', 'status.provisioning.state'),
      column('CONSUMER', 'spec.consumerRef.name'),
      column('ONLINE', 'spec.online'),
      column('ERROR', 'status.errorType'),
      AGE,
    ],
  },
  'ClusterServiceVersion.operators.coreos.com': {
    columns: [
      column('DISPLAY', 'spec.displayName'),
      column('VERSION', 'spec.version'),
      column('REPLACES', 'spec.replaces'),
      column('PHASE', 'status.phase'),
    ],
  },
  'Subscription.operators.coreos.com': {
    columns: [column('PACKAGE', 'spec.name'), column('SOURCE', 'spec.source'), column('CHANNEL', 'spec.channel')],
  },
  'InstallPlan.operators.coreos.com': {
    columns: [
      column('CSV', 'spec.clusterServiceVersionNames.0'),
      column('APPROVAL', 'spec.approval'),
      column('APPROVED', 'spec.approved'),
    ],
  },
  'CatalogSource.operators.coreos.com': {
    columns: [
      column('DISPLAY', 'spec.displayName'),
      column('TYPE', 'spec.sourceType'),
      column('PUBLISHER', 'spec.publisher'),
      AGE,
    ],
  },
};
