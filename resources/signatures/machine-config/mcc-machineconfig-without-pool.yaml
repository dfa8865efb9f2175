id: mcc-machineconfig-without-pool
name: No pool selects a MachineConfig
title: No pool selects MachineConfig {{name}}, so it is never applied
area: machine-config
severity: warning
role: cause
kind: advisory
clearedBy: 'Starting MachineConfigController-RenderController'
match:
  - logs: [machine-config-controller]
    literal:
      - MachineConfigPool set for MachineConfig
      - MachineConfigPool found for MachineConfig
    pattern: 'MachineConfigPool (?:set|found) for MachineConfig (?P<name>[\w.-]+)'
    unless: 'role:(?:master|worker)[\] ]'
meaning: Its role label is missing or names no pool.
harmless: While the controller starts, or if the MachineConfig is not meant to apply.
remedies:
  - risk: high
    takesDown: pool
    text: Correct the label, or create the pool. Either starts a rollout with reboots.
examples:
  match:
    - 'could not find any MachineConfigPool set for MachineConfig 50-tuning with labels: map[machineconfiguration.openshift.io/role:wroker]'
  noMatch:
    - 'could not find any MachineConfigPool set for MachineConfig 99-worker-ssh with labels: map[machineconfiguration.openshift.io/role:worker]'
