id: node-lost-during-update
name: A node did not come back from its update
title: '{{nodes}} went NotReady during {{its/their}} update and {{has/have}} not come back'
area: nodes
severity: critical
role: cause
kind: broad
tags: [node-down]
grace: 30m
yieldsTo: [cni-not-ready]
check: node-lost-during-update
explainedBy:
  - causes: [node-fault]
    when: same-node
meaning: >-
  The daemon began to apply a new config, and the node has not been Ready since. It may hang in shutdown, fail to
  boot, or have come up without its network. Only the host itself can show why. The pool waits for it.
harmless: For the length of a reboot, which on bare metal can be half an hour.
remedies:
  - risk: read-only
    text: Look at the host's console, and for CSRs that are waiting.
    command: oc get csr
  - risk: do-not
    text: Reboot another master, or raise maxUnavailable to push the update on. More nodes would get the same config.
collect:
  - text: The host's console output, and the journal of this boot and the one before, taken over SSH
