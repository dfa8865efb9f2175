id: node-not-ready
name: A node is not ready
title: '{{nodes ?? A node}} {{is/are}} NotReady'
area: nodes
severity: warning
role: cause
kind: broad
tags: [node-down]
while: [node-not-ready]
clearedBy: 'NodeReady|All master nodes are ready'
grace: 10m
yieldsTo: [cni-not-ready, node-lost-during-update]
check: node-not-ready
explainedBy:
  - causes: [node-fault]
    when: same-node
  - causes: [csr-pending]
    because: A kubelet without a client certificate cannot report.
  - causes: [cni-not-ready]
    when: same-node
match:
  - in: [operator]
    literal: not ready since
    pattern: 'node "(?P<node>[\w.-]+)" not ready since [^(\n]*(?:\([^)\n]*\))?'
  - in: [paste]
    literal:
      - Kubelet stopped posting node status
      - Kubelet never posted node status
meaning: >-
  The kubelet has stopped reporting, or reports that it cannot run pods. The deeper cause is on the host, of which an
  archive holds little: it may be off, hung, cut off, or unable to authenticate.
harmless: For the length of a reboot, or while a new node starts.
remedies:
  - risk: read-only
    text: Look at the node's conditions, and for CSRs that are waiting.
    command: oc describe node {{node}}; oc get csr
  - risk: do-not
    text: >-
      Reboot or drain a master while another one is down, or power-cycle this host before saving its console output.
collect:
  - text: The host's console output, and its journal or an sosreport taken over SSH
  - text: If the API cannot reach the node, its journal over SSH
    command: ssh core@{{node}} sudo journalctl -b -u kubelet -u crio
examples:
  match:
    - 'The master nodes not ready: node "master-1" not ready since 2025-01-01 10:00:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'
  noMatch:
    - 'NodeControllerDegraded: All master nodes are ready'
