apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-03-06T08:30:00Z'
    name: authentication
  status:
    conditions:
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.16.20
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-03-06T08:30:00Z'
    name: console
  status:
    conditions:
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.16.20
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-03-06T08:30:00Z'
    name: dns
  status:
    conditions:
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.16.20
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-03-06T08:30:00Z'
    name: etcd
  status:
    conditions:
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.16.20
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-03-06T08:30:00Z'
    name: ingress
  status:
    conditions:
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.16.20
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-03-06T08:30:00Z'
    name: kube-apiserver
  status:
    conditions:
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.16.20
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-03-06T08:30:00Z'
    name: machine-config
  status:
    conditions:
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-12T13:32:00Z'
      message: >-
        Failed to resync 4.16.20 because: error during syncRequiredMachineConfigPools: [context deadline exceeded, error
        MachineConfigPool worker is not ready, retrying. Status: (pool degraded: true total: 3, ready 1, updated: 1,
        unavailable: 1)]
      reason: RequiredPoolsFailed
      status: 'True'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-machine-config-operator
      resource: namespaces
    - group: machineconfiguration.openshift.io
      name: master
      resource: machineconfigpools
    - group: machineconfiguration.openshift.io
      name: worker
      resource: machineconfigpools
    versions:
    - name: operator
      version: 4.16.20
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-03-06T08:30:00Z'
    name: monitoring
  status:
    conditions:
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.16.20
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-03-06T08:30:00Z'
    name: network
  status:
    conditions:
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.16.20
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2025-03-06T08:30:00Z'
    name: openshift-apiserver
  status:
    conditions:
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.16.20
kind: List
metadata:
  resourceVersion: ''
