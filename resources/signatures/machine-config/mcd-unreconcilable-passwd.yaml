id: mcd-unreconcilable-passwd
name: A MachineConfig changes users or groups other than core
title: A MachineConfig changes users or groups other than core
area: machine-config
severity: critical
role: cause
tags: [render-failure, node-update-failure]
clearedBy: 'Generated machineconfig rendered-'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-controller]
    literal:
      - passwd user section contains unsupported changes
      - Passwd Groups section contains changes
      - Only core user is supported
      - invalid passwd change
      - password hash are not reconcilable
meaning: >-
  Only the SSH keys and password hash of the user core can change on a running node. Nothing was written to the nodes.
remedies:
  - risk: low
    text: Revert that MachineConfig.
  - risk: high
    text: >-
      If a node still targets the bad config afterwards, set its desiredConfig annotation to the pool's new target. It
      may then drain and reboot.
    preconditions:
      - text: the pool has rendered a corrected config
      - text: it is a worker, or the other masters are Ready
        fact: other-masters-ready
examples:
  match:
    - 'ignition passwd user section contains unsupported changes: non-core user'
