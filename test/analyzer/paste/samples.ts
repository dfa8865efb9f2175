import { lines, table } from './support.ts';

export const OLD_CONFIG = `rendered-worker-${'a1'.repeat(16)}`;
export const NEW_CONFIG = `rendered-worker-${'b2'.repeat(16)}`;

export const operators = (...rows: string[][]) =>
  table(['NAME', 'VERSION', 'AVAILABLE', 'PROGRESSING', 'DEGRADED', 'SINCE', 'MESSAGE'], ...rows);

export const operatorRow = (name: string, version: string, degraded = 'False') => [
  name,
  version,
  'True',
  'False',
  degraded,
  '3h',
];

export const nodes = (...rows: [name: string, status: string, role: string, kubelet?: string][]) =>
  table(
    ['NAME', 'STATUS', 'ROLES', 'AGE', 'VERSION'],
    ...rows.map(([name, status, role, kubelet = 'v1.28.6']) => [name, status, role, '40d', kubelet]),
  );

export const OPERATOR_DESCRIPTION = `Name:         machine-config
Namespace:
Labels:       <none>
Annotations:  example.com/owner: platform
API Version:  config.openshift.io/v1
Kind:         ClusterOperator
Metadata:
  Creation Timestamp:  2025-01-05T08:00:00Z
  UID:                 0000-1111
Spec:
Status:
  Conditions:
    Last Transition Time:  2025-02-03T10:00:00Z
    Status:                True
    Type:                  Available
    Last Transition Time:  2025-02-03T11:00:00Z
    Message:               Failed to resync 4.15.3 because: pool is not ready. Status: (total: 2)
    Reason:                RequiredPoolsFailed
    Status:                True
    Type:                  Degraded
  Extension:
    Worker:  all 2 nodes are at latest configuration ${OLD_CONFIG}
  Versions:
    Name:     operator
    Version:  4.15.3
Events:       <none>
`;

export const NODE_DESCRIPTION = `Name:               oak.example.net
Roles:              worker
Labels:             kubernetes.io/os=linux
                    node-role.kubernetes.io/worker=
Annotations:        machineconfiguration.openshift.io/currentConfig: ${OLD_CONFIG}
                    machineconfiguration.openshift.io/reason:
                      failed to drain node: oak.example.net after 1 hour
                    machineconfiguration.openshift.io/state: Degraded
CreationTimestamp:  Sun, 05 Jan 2025 09:00:00 +0100
Taints:             node.kubernetes.io/unschedulable:NoSchedule
Unschedulable:      true
Conditions:
  Type           Status    LastHeartbeatTime                 LastTransitionTime                Reason              Message
  ----           ------    -----------------                 ------------------                ------              -------
  DiskPressure   False     Mon, 03 Feb 2025 12:00:00 +0000   Sun, 05 Jan 2025 08:00:00 +0000   NoDiskPressure      disk is fine
  Ready          Unknown   Mon, 03 Feb 2025 12:00:00 +0000   Mon, 03 Feb 2025 12:01:00 +0000   NodeStatusUnknown   Kubelet stopped posting node status.
Addresses:
  InternalIP:  192.0.2.8
System Info:
  Kubelet Version:  v1.28.6
Events:
  Type    Reason        Age               From             Message
  ----    ------        ----              ----             -------
  Normal  NodeNotReady  5m (x2 over 9m)   node-controller  Node oak.example.net status is now: NodeNotReady
`;

export const POD_DESCRIPTION = `Name:         till-0
Namespace:    shop
Node:         oak.example.net/192.0.2.8
Labels:       app=till
Status:       Running
IP:           10.128.2.9
Controlled By:  StatefulSet/till
Containers:
  till:
    Image:          registry.example.net/till:3
    State:          Waiting
      Reason:       CrashLoopBackOff
    Last State:     Terminated
      Reason:       OOMKilled
      Exit Code:    137
    Ready:          False
    Restart Count:  12
Conditions:
  Type    Status
  Ready   False
Events:
  Type     Reason   Age   From     Message
  ----     ------   ----  ----     -------
  Warning  BackOff  40s   kubelet  Back-off restarting failed container
`;

export const POOL_YAML = `apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata:
  name: worker
spec:
  configuration:
    name: ${NEW_CONFIG}
  paused: false
status:
  conditions:
  - lastTransitionTime: "2025-02-03T11:00:00Z"
    message: 'Node oak is reporting: "can''t write the file,
      reason: read-only"'
    reason: 1 nodes are reporting degraded status on sync
    status: "True"
    type: NodeDegraded
  - lastTransitionTime: "2025-02-03T10:00:00Z"
    status: "False"
    type: Updated
  configuration:
    name: ${OLD_CONFIG}
  machineCount: 2
`;

export const POOL_FAILURE = `NodeDegraded=True: Node oak is reporting: "can't write the file, reason: read-only"`;

export const OPERATOR_JSON = lines(
  JSON.stringify(
    {
      apiVersion: 'config.openshift.io/v1',
      kind: 'ClusterOperator',
      metadata: { name: 'dns' },
      status: { conditions: [{ message: 'no "pods" left', status: 'True', type: 'Degraded' }] },
    },
    null,
    2,
  ),
);

export const klog = (day: string, text: string) => `E${day} 10:15:00.000123       1 sync.go:42] ${text}`;
