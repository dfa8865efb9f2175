id: pod-sandbox-failed
name: A pod's network cannot be set up
title: The network of {{subjects ?? a pod}} cannot be set up
quotesError: true
area: network
severity: warning
role: cause
kind: broad
tags: [pod-failure]
clearedBy: 'Add eth0|Started container'
yieldsTo: [any]
explainedBy:
  - causes: [cni-fault, node-down, network-failure]
    when: same-node
match:
  - in: [event]
    literal:
      - failed to create pod network sandbox
      - still waiting for readinessindicatorfile
  - in: [event]
    literal:
      - error adding container to network
      - failed to setup network for sandbox
    unless: failed to create pod network sandbox
meaning: A network plug-in failed on that node, so the containers are not started. The kubelet keeps trying.
remedies:
  - risk: read-only
    text: Look at the network pods on the pod's node.
    command: oc get pods -A -o wide --field-selector spec.nodeName={{podNode}} | grep -E 'ovn|sdn|multus'
examples:
  match:
    - 'Failed to create pod sandbox: failed to create pod network sandbox k8s_db-0: netplugin failed with no error message: signal: killed'
