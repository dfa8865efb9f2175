id: ovn-node-certificate-invalid
name: OVN or Multus cannot get its certificate for the node
title: OVN or Multus cannot get its certificate for the node
area: network
severity: critical
role: cause
tags: [cni-fault, pod-cause]
explainedBy:
  - causes: [csr-pending]
    when: began-no-later
match:
  - in: [pod]
    logs: [ovnkube-controller, kube-multus]
    literal: failed to start the node certificate manager
  - in: [pod]
    logs: [ovnkube-controller, kube-multus]
    literal:
      - failed to start the certificate manager
      - certificate was not signed
    near: '(?i)ovn|multus|node certificate'
meaning: >-
  From 4.14 the network pods use a certificate of their own on each node. Its request was not approved, or the old one
  expired while the node was off.
remedies:
  - risk: read-only
    text: Look for the requests, and at their approver.
    command: oc get csr; oc -n openshift-network-node-identity get pods
examples:
  match:
    - 'failed to start the node certificate manager: certificate was not signed: context deadline exceeded'
