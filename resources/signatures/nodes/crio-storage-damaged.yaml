id: crio-storage-damaged
name: A node's container storage is damaged
title: The container storage of {{nodes ?? a node}} is damaged
area: nodes
severity: critical
role: cause
tags: [node-fault, join-failure, pod-cause]
while: [node-not-ready]
clearedBy: 'NodeReady|just became ready|Successfully registered node'
match:
  - in: ['*']
    logs: [crio, kubelet, machine-config-daemon]
    literal:
      - layer not known
      - error recreating the missing symlinks
  - in: ['*']
    logs: [crio, kubelet, machine-config-daemon]
    literal: /var/lib/containers/storage/overlay
    pattern: '(?:readlink|Stat|creating overlay mount to) "?/var/lib/containers/storage/overlay\S*:? .*(?:no such file or directory|invalid argument)'
meaning: Image layers are missing or cut short, typically after a power loss during a pull.
remedies:
  - risk: high
    takesDown: node
    text: >-
      Drain the node, stop the kubelet and CRI-O, and wipe the container storage. Every image is then pulled again.
    preconditions:
      - text: the node can reach its registries
examples:
  match:
    - 'error creating pod sandbox: readlink /var/lib/containers/storage/overlay/l/ABCD: no such file or directory'
