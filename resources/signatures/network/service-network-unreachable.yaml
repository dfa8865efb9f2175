id: service-network-unreachable
name: Pods cannot reach the API's service address
title: Pods cannot reach the API's service address
area: network
severity: critical
role: cause
kind: broad
tags: [network-failure]
grace: 10m
inferred: it is inferred from timeouts; the network operator may well report no fault
explainedBy:
  - causes: [cni-fault, network-daemonset-stuck, node-down]
    when: began-no-later
match:
  - in: [operator, pod, event]
    literal: 172.30.0.1:443
    pattern: 'dial tcp 172\.30\.0\.1:443: (?:i/o timeout|connect: no route to host)'
meaning: >-
  Packets to the service network are lost, which points to the network plug-in on that pod's node, or to blocked
  overlay traffic.
remedies:
  - risk: read-only
    text: Check that UDP port 6081 (OVN) or 4789 (SDN) passes between all nodes.
examples:
  match:
    - 'Get "https://172.30.0.1:443/api": dial tcp 172.30.0.1:443: i/o timeout'
