id: network-addresses-exhausted
name: A network of the cluster has run out of addresses or subnets
title: A network of the cluster has run out of addresses or subnets
area: network
severity: critical
role: cause
tags: [cni-fault, pod-cause]
match:
  - in: ['*']
    logs: [ovnkube-cluster-manager, ovnkube-master, sdn]
    literal:
      - no IP addresses available in range set
      - subnet address pool exhausted
      - 'err: range is full'
  - in: ['*']
    logs: [ovnkube-cluster-manager, ovnkube-master, sdn]
    literal: no subnets available
    near: '(?i)ovn|sdn|node|hostsubnet'
meaning: >-
  Each node takes a subnet of the cluster network, and each pod an address of that or of its additional network. None
  is left, or old ones were never released.
remedies:
  - risk: read-only
    text: Compare the ranges with the number of nodes and pods.
    command: oc get network.config cluster -o yaml
examples:
  match:
    - 'failed to allocate for range 0: no IP addresses available in range set: 10.128.2.1-10.128.3.254'
