id: kubelet-cannot-reach-api
name: A node cannot reach the internal API address
title: '{{nodes ?? A node}} cannot reach the internal API address'
area: nodes
severity: critical
role: cause
tags: [node-fault, join-failure]
while: [node-not-ready]
clearedBy: 'NodeReady|just became ready|Successfully registered node'
yieldsTo: [any]
explainedBy:
  - causes: [control-plane-failure]
    when: began-no-later
match:
  - logs: [kubelet]
    literal:
      - Unable to register node
      - Error updating node status
      - ailed to ensure lease exists
      - Failed to contact API server
    pattern: 'https://api-int\.\S+ .*(?:connection refused|i/o timeout|no route to host|EOF|network is unreachable)'
meaning: >-
  Kubelets reach the API through the load balancer behind api-int. That address is closed to this host, or no API
  server is behind it.
remedies:
  - risk: read-only
    text: Try the address from the host, and look at the load balancer's backends for port 6443.
examples:
  match:
    - '"Unable to register node with API server" err="Post \"https://api-int.example.com:6443/api/v1/nodes\": dial tcp 192.0.2.5:6443: connect: no route to host"'
