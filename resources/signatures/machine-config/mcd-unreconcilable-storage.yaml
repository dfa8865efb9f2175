id: mcd-unreconcilable-storage
name: A MachineConfig changes storage that is set at first boot only
title: A MachineConfig changes Ignition's {{section}} section, which is applied at first boot only
area: machine-config
severity: critical
role: cause
tags: [render-failure, node-update-failure]
clearedBy: 'Generated machineconfig rendered-'
per: [pool]
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-controller]
    literal: section contains changes
    pattern: 'ignition (?P<section>disks|filesystems|raid|directories|links|luks|networkd) section contains changes'
meaning: >-
  Running nodes take only files, units and a few other settings. Removing a MachineConfig that was added at
  installation has the same effect. Nothing was written to the nodes.
remedies:
  - risk: read-only
    text: See which other MachineConfigs have been added since, and wait behind this one.
    command: oc get machineconfigs --sort-by=.metadata.creationTimestamp
  - risk: high
    takesDown: pool
    text: >-
      Revert that MachineConfig. A new disk layout needs new nodes. Every change that waits behind it then rolls out,
      which normally reboots the pool.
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
    - "can't reconcile config rendered-worker-0f1e with rendered-worker-9a8b: ignition links section contains changes: unreconcilable"
