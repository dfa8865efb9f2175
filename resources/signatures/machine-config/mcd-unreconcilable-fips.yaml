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
  - risk: low
    text: Revert the fips setting. Another mode needs a new installation.
examples:
  match:
    - detected change to FIPS flag; refusing to modify FIPS on a running cluster
