apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2025-03-06T08:30:00Z'
    name: version
  spec:
    channel: stable-4.16
    clusterID: 5a3d1e00-0000-4000-8000-00000000cafe
  status:
    conditions:
    - lastTransitionTime: '2025-03-06T09:20:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-12T13:34:00Z'
      message: Cluster operator machine-config is degraded
      reason: ClusterOperatorDegraded
      status: 'True'
      type: Failing
    history:
    - completionTime: '2025-03-06T09:20:00Z'
      startedTime: '2025-03-06T08:30:00Z'
      state: Completed
      version: 4.16.20
kind: List
metadata:
  resourceVersion: ''
