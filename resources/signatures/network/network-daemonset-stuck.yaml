id: network-daemonset-stuck
name: The network operator's pods do not become ready
title: Operator network is degraded, because {{workload ?? its pods}} does not finish rolling out
area: network
severity: critical
role: cause
kind: broad
tags: [network-failure]
grace: 10m
explainedBy:
  - causes: [node-down]
    when: began-no-later
    because: Its pods run on every node.
  - causes: [cni-fault]
    when: same-node
match:
  - in: [operator]
    literal: rollout is not making progress
    pattern: '(?:"/?(?P<workload>[\w./-]+)" )?rollout is not making progress.*'
meaning: Pods of OVN, SDN or Multus are not ready. If all nodes are Ready, the reason is in those pods' logs.
remedies:
  - risk: read-only
    text: Find the network pods that are not ready.
    command: oc get pods -A -o wide | grep -E 'ovn|sdn|multus'
  - risk: do-not
    text: Restart all network pods together. That causes an outage.
examples:
  match:
    - DaemonSet "/openshift-ovn-kubernetes/ovnkube-node" rollout is not making progress - last change 2025-01-01T10:00:00Z
  noMatch:
    - DaemonSet "/openshift-multus/multus" is not available (awaiting 1 nodes)
