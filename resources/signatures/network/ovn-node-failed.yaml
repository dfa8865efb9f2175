id: ovn-node-failed
name: The network plug-in does not start on a node
title: The network plug-in does not start on a node
quotesError: true
area: network
severity: critical
role: cause
kind: broad
tags: [cni-fault, pod-cause]
yieldsTo: [any]
explainedBy:
  - causes: [cni-fault, outside-failure]
    when: same-node
match:
  - in: [pod]
    logs: [ovnkube-node, ovnkube-controller, sdn]
    literal:
      - failed to run ovnkube
      - error waiting for node readiness
      - timed out waiting for node's
      - Failed to start sdn
      - node SDN setup failed
      - failed to start default node network controller
meaning: Without it no ordinary pod can start there.
collect:
  - text: The plug-in's state and logs
    command: oc adm must-gather --host-network -- gather_network_logs
examples:
  match:
    - 'failed to run ovnkube: failed to start node network controller: context deadline exceeded'
