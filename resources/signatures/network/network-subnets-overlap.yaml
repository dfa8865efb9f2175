id: network-subnets-overlap
name: A network of the cluster overlaps with another
title: A network of the cluster overlaps with another
quotesError: true
area: network
severity: critical
role: cause
tags: [cni-fault, pod-cause]
match:
  - in: [operator, pod]
    logs: [ovnkube-node, ovnkube-controller, sdn]
    literal:
      - illegal network configuration
      - conflicts with host network
  - in: [operator, pod]
    logs: [ovnkube-node, ovnkube-controller, sdn]
    literal: overlaps with
    pattern: '(?i)(?:network|subnet|CIDR).*overlaps with.*'
meaning: The pod, service, machine and internal networks must be distinct from each other.
remedies:
  - risk: high
    takesDown: nothing
    text: >-
      Choose ranges that do not overlap. The pod and service networks are fixed at installation, and a change to OVN's
      internal ranges restarts the network pods on every node.
examples:
  match:
    - 'illegal network configuration: built-in join subnet "100.64.0.0/16" overlaps cluster subnet "100.64.0.0/14"'
