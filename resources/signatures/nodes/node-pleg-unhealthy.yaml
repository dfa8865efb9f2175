id: node-pleg-unhealthy
name: The kubelet cannot list its containers in time
title: The kubelet on {{nodes ?? a node}} cannot list its containers in time
area: nodes
severity: critical
role: cause
tags: [node-fault, join-failure]
while: [node-not-ready]
clearedBy: 'NodeReady|just became ready|Successfully registered node'
grace: 5m
explainedBy:
  - causes: [node-runtime-down, node-out-of-memory, node-disk-full]
    when: same-node
match:
  - in: [node, operator, event]
    logs: [kubelet]
    literal: 'PLEG is not healthy: pleg was last seen active'
meaning: The runtime has not answered for three minutes. The node is overloaded, its disk is slow, or a mount hangs.
collect:
  - text: The runtime's journal
    command: ssh core@{{node}} sudo journalctl -b -u crio
examples:
  match:
    - 'PLEG is not healthy: pleg was last seen active 3m5s ago; threshold is 3m0s'
  noMatch:
    - 'PLEG is not healthy: pleg has yet to be successful'
