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
  - risk: read-only
    text: See which other MachineConfigs have been added since, and wait behind this one.
    command: oc get machineconfigs --sort-by=.metadata.creationTimestamp
  - risk: high
    takesDown: pool
    text: Revert that MachineConfig. Every change that waits behind it then rolls out, which normally reboots the pool.
    preconditions:
      - text: the changes that wait are wanted, and there is a maintenance window
  - risk: high
    takesDown: node
    text: >-
      If a node still targets the bad config afterwards, set its desiredConfig annotation to the pool's new target. It
      may then drain and reboot.
    preconditions:
      - text: the pool has rendered a corrected config
examples:
  match:
    - 'ignition passwd user section contains unsupported changes: non-core user'
