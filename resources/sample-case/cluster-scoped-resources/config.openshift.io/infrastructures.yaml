apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata:
    creationTimestamp: '2025-03-06T08:30:00Z'
    name: cluster
  status:
    platform: BareMetal
kind: List
metadata:
  resourceVersion: ''
