apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: openshift-machine-config-operator
kind: List
metadata:
  resourceVersion: ''
