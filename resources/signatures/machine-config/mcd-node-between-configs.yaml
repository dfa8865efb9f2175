id: mcd-node-between-configs
name: A node stays between two configs
title: '{{nodes}} {{is/are}} still {{phase}}, without reporting an error'
area: machine-config
severity: warning
role: cause
kind: broad
tags: [node-update-failure]
grace: 90m
yieldsTo: [node-update-failure]
check: node-between-configs
explainedBy:
  - causes: [drain-blocker]
    because: A drain cannot finish while a pod stays on the node.
meaning: >-
  The node was told to take a new config and has neither finished nor failed. Its daemon or the controller may not be
  running, or the drain is waiting for a pod.
remedies:
  - risk: read-only
    text: Check the daemon's pod on that node.
    command: oc -n openshift-machine-config-operator get pods --field-selector spec.nodeName={{node}}
collect:
  - text: The logs of the daemon and the controller
    command: oc adm inspect ns/openshift-machine-config-operator
    unlessHeld: daemon-logs
