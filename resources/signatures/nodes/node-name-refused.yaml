id: node-name-refused
name: A kubelet's name is not that of its certificate
title: The name of {{nodes ?? a node}} is not the one in its kubelet's certificate
area: nodes
severity: critical
role: cause
tags: [node-fault, join-failure]
while: [node-not-ready]
clearedBy: 'NodeReady|just became ready|Successfully registered node'
match:
  - logs: [kubelet]
    literal:
      - is not allowed to modify node
      - can only access node lease with the same name
      - can only access CSINode with the same name
meaning: >-
  The host name changed, usually through DHCP or reverse DNS, so the kubelet acts for a node that it may not touch.
remedies:
  - risk: low
    text: Give the host its former name again.
  - risk: do-not
    text: Approve a CSR for the new name unless the node is meant to be renamed.
examples:
  match:
    - 'nodes "worker-1" is forbidden: node "worker-1.example.com" is not allowed to modify node "worker-1"'
