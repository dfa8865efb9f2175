id: kubelet-failed-to-start
name: The kubelet does not start
title: The kubelet on {{nodes ?? a node}} does not start
quotesError: true
area: nodes
severity: critical
role: cause
kind: broad
tags: [node-fault, join-failure]
while: [node-not-ready]
clearedBy: 'Started kubelet|NodeReady|Successfully registered node'
yieldsTo: [any]
explainedBy:
  - causes: [node-fault]
    when: same-node
match:
  - logs: [kubelet]
    literal:
      - ailed to run Kubelet
      - Failed to start Kubernetes Kubelet
      - Dependency failed for Kubernetes Kubelet
      - Failed to start kubelet.service
      - Dependency failed for kubelet.service
      - 'kubelet.service: Failed with result'
      - 'kubelet.service: Failed to load environment files'
meaning: The unit or something that it needs fails, so the node cannot report.
collect:
  - text: The failed units and the journal
    command: ssh core@{{node}} 'systemctl --failed; sudo journalctl -b -u kubelet'
examples:
  match:
    - 'failed to run Kubelet: running with swap on is not supported'
    - 'systemd[1]: Failed to start kubelet.service - Kubernetes Kubelet.'
