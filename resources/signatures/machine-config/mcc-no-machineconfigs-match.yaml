id: mcc-no-machineconfigs-match
name: A pool selects no MachineConfig
title: A pool selects no MachineConfig
area: machine-config
severity: critical
role: cause
tags: [render-failure, node-update-failure]
while: [machine-config-failing]
clearedBy: 'Generated machineconfig rendered-'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-controller]
    literal:
      - no MachineConfigs found matching selector
      - couldn't find any MachineConfigs for pool
meaning: >-
  The pool's machineConfigSelector matches nothing. A custom pool must select the worker role as well as its own.
harmless: For seconds during installation.
remedies:
  - risk: high
    takesDown: pool
    text: Make the selector match both worker and the pool's own role. Its nodes then get the result.
  - risk: do-not
    text: Select only the custom role. The nodes would lose their base configuration.
examples:
  match:
    - no MachineConfigs found matching selector machineconfiguration.openshift.io/role=infra
