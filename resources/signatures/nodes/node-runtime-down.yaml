id: node-runtime-down
name: The container runtime is down
title: CRI-O is down on {{nodes ?? a node}}
area: nodes
severity: critical
role: cause
kind: broad
tags: [node-fault, join-failure]
while: [node-not-ready]
clearedBy: 'NodeReady|just became ready|Successfully registered node'
grace: 5m
explainedBy:
  - causes: [crio-config-invalid, crio-storage-damaged, node-disk-full]
    when: same-node
match:
  - in: [node, operator, event]
    logs: [kubelet, crio]
    literal:
      - container runtime is down
      - Failed to start Container Runtime Interface
      - Failed to start Open Container Initiative Daemon
      - Failed to start crio.service
      - 'crio.service: Failed with result'
  - in: [node, operator, event]
    logs: [kubelet, crio]
    literal: crio.sock
    pattern: 'crio\.sock: connect: (?:no such file or directory|connection refused)'
meaning: Without CRI-O the kubelet can run nothing. Its journal names a bad setting, a full disk or damaged storage.
collect:
  - text: The runtime's journal
    command: ssh core@{{node}} sudo journalctl -b -u crio
examples:
  match:
    - 'dial unix /var/run/crio/crio.sock: connect: no such file or directory'
    - 'systemd[1]: Failed to start crio.service - Container Runtime Interface for OCI (CRI-O).'
