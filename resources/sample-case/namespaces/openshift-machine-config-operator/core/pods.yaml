apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: machine-config-controller-abcde
    namespace: openshift-machine-config-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: machine-config-controller
  spec:
    nodeName: master-0
- apiVersion: v1
  kind: Pod
  metadata:
    name: machine-config-daemon-worker-1
    namespace: openshift-machine-config-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: DaemonSet
      name: machine-config-daemon
  spec:
    nodeName: worker-1
kind: List
metadata:
  resourceVersion: ''
