apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-6dcf2fc7ea5eef913d3a0c6760d144d7
      machineconfiguration.openshift.io/desiredConfig: rendered-master-6dcf2fc7ea5eef913d3a0c6760d144d7
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-03-06T08:30:00Z'
    labels:
      node-role.kubernetes.io/master: ''
    name: master-0
  spec: {}
  status:
    addresses:
    - address: 192.0.2.10
      type: InternalIP
    conditions:
    - lastHeartbeatTime: '2025-03-12T14:30:00Z'
      lastTransitionTime: '2025-03-06T09:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      containerRuntimeVersion: cri-o://1.29.9
      kubeletVersion: v1.29.9
      osImage: Red Hat Enterprise Linux CoreOS 416.94.202410292028-0
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-6dcf2fc7ea5eef913d3a0c6760d144d7
      machineconfiguration.openshift.io/desiredConfig: rendered-master-6dcf2fc7ea5eef913d3a0c6760d144d7
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-03-06T08:30:00Z'
    labels:
      node-role.kubernetes.io/master: ''
    name: master-1
  spec: {}
  status:
    addresses:
    - address: 192.0.2.11
      type: InternalIP
    conditions:
    - lastHeartbeatTime: '2025-03-12T14:30:00Z'
      lastTransitionTime: '2025-03-06T09:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      containerRuntimeVersion: cri-o://1.29.9
      kubeletVersion: v1.29.9
      osImage: Red Hat Enterprise Linux CoreOS 416.94.202410292028-0
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-6dcf2fc7ea5eef913d3a0c6760d144d7
      machineconfiguration.openshift.io/desiredConfig: rendered-master-6dcf2fc7ea5eef913d3a0c6760d144d7
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-03-06T08:30:00Z'
    labels:
      node-role.kubernetes.io/master: ''
    name: master-2
  spec: {}
  status:
    addresses:
    - address: 192.0.2.12
      type: InternalIP
    conditions:
    - lastHeartbeatTime: '2025-03-12T14:30:00Z'
      lastTransitionTime: '2025-03-06T09:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      containerRuntimeVersion: cri-o://1.29.9
      kubeletVersion: v1.29.9
      osImage: Red Hat Enterprise Linux CoreOS 416.94.202410292028-0
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-b0e8f4317fed1a10616521ee32f98693
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b0e8f4317fed1a10616521ee32f98693
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-03-06T08:30:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: worker-0
  spec: {}
  status:
    addresses:
    - address: 192.0.2.13
      type: InternalIP
    conditions:
    - lastHeartbeatTime: '2025-03-12T14:30:00Z'
      lastTransitionTime: '2025-03-06T09:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      containerRuntimeVersion: cri-o://1.29.9
      kubeletVersion: v1.29.9
      osImage: Red Hat Enterprise Linux CoreOS 416.94.202410292028-0
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-b6436dba50beab34e3d2a9ba0f0efbb3
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b0e8f4317fed1a10616521ee32f98693
      machineconfiguration.openshift.io/desiredDrain: drain-rendered-worker-b0e8f4317fed1a10616521ee32f98693
      machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-worker-b6436dba50beab34e3d2a9ba0f0efbb3
      machineconfiguration.openshift.io/reason: 'failed to drain node: worker-1 after 1 hour. Please see machine-config-controller logs for more information'
      machineconfiguration.openshift.io/state: Degraded
    creationTimestamp: '2025-03-06T08:30:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: worker-1
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      timeAdded: '2025-03-12T12:22:00Z'
    unschedulable: true
  status:
    addresses:
    - address: 192.0.2.14
      type: InternalIP
    conditions:
    - lastHeartbeatTime: '2025-03-12T14:30:00Z'
      lastTransitionTime: '2025-03-06T09:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      containerRuntimeVersion: cri-o://1.29.9
      kubeletVersion: v1.29.9
      osImage: Red Hat Enterprise Linux CoreOS 416.94.202410292028-0
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-b6436dba50beab34e3d2a9ba0f0efbb3
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b6436dba50beab34e3d2a9ba0f0efbb3
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-03-06T08:30:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: worker-2
  spec: {}
  status:
    addresses:
    - address: 192.0.2.15
      type: InternalIP
    conditions:
    - lastHeartbeatTime: '2025-03-12T14:30:00Z'
      lastTransitionTime: '2025-03-06T09:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      containerRuntimeVersion: cri-o://1.29.9
      kubeletVersion: v1.29.9
      osImage: Red Hat Enterprise Linux CoreOS 416.94.202410292028-0
kind: List
metadata:
  resourceVersion: ''
