id: mcd-unreconcilable-fips
name: A MachineConfig changes FIPS mode, which is fixed at installation
title: A MachineConfig changes FIPS mode, which is fixed at installation
area: machine-config
severity: critical
role: cause
tags: [render-failure, node-update-failure]
clearedBy: 'Generated machineconfig rendered-'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-controller]
    literal: detected change to FIPS flag
meaning: The config's FIPS setting differs from the one that the node booted with.
remedies:
  - risk: read-only
    text: See which other MachineConfigs have been added since, and wait behind this one.
    command: oc get machineconfigs --sort-by=.metadata.creationTimestamp
  - risk: high
    takesDown: pool
    text: >-
      Revert the fips setting. Another mode needs a new installation. Every change that waits behind it then rolls
      out, which normally reboots the pool.
    preconditions:
      - text: the changes that wait are wanted, and there is a maintenance window
examples:
  match:
    - detected change to FIPS flag; refusing to modify FIPS on a running cluster
