apiVersion: v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2025-03-06T08:30:00Z'
    name: master
  spec:
    configuration:
      name: rendered-master-6dcf2fc7ea5eef913d3a0c6760d144d7
      source:
      - name: 00-master
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ''
  status:
    conditions:
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'True'
      type: Updated
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Updating
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Degraded
    configuration:
      name: rendered-master-6dcf2fc7ea5eef913d3a0c6760d144d7
      source:
      - name: 00-master
    degradedMachineCount: 0
    machineCount: 3
    readyMachineCount: 3
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2025-03-06T08:30:00Z'
    name: worker
  spec:
    configuration:
      name: rendered-worker-b0e8f4317fed1a10616521ee32f98693
      source:
      - name: 00-worker
      - name: 99-worker-database-tuning
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ''
  status:
    conditions:
    - lastTransitionTime: '2025-03-12T12:10:00Z'
      status: 'False'
      type: Updated
    - lastTransitionTime: '2025-03-12T12:10:00Z'
      message: All nodes are updating to MachineConfig rendered-worker-b0e8f4317fed1a10616521ee32f98693
      status: 'True'
      type: Updating
    - lastTransitionTime: '2025-03-12T13:22:00Z'
      status: 'True'
      type: Degraded
    - lastTransitionTime: '2025-03-12T13:22:00Z'
      message: >-
        Node worker-1 is reporting: "failed to drain node: worker-1 after 1 hour. Please see machine-config-controller
        logs for more information"
      status: 'True'
      type: NodeDegraded
    configuration:
      name: rendered-worker-b6436dba50beab34e3d2a9ba0f0efbb3
      source:
      - name: 00-worker
    degradedMachineCount: 1
    machineCount: 3
    readyMachineCount: 1
    unavailableMachineCount: 1
    updatedMachineCount: 1
kind: List
metadata:
  resourceVersion: ''
