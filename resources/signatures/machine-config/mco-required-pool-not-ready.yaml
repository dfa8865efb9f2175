id: mco-required-pool-not-ready
name: The machine-config operator waits for a pool
title: Operator machine-config is degraded, because pool {{pool}} does not finish updating
area: machine-config
severity: warning
role: symptom
grace: 15m
explainedBy:
  - causes: [pool-failure, mcc-render-degraded, node-update-failure, node-down, unrecognised]
    when: same-pool
  - causes: [template-failure, drain-blocker]
    when: same-pool
match:
  - in: [operator]
    literal: is not ready, retrying
    pattern: '(?:pool|MachineConfigPool) (?P<pool>[\w.-]+) is not ready, retrying'
  - in: [operator]
    literal: has not progressed to latest configuration
    pattern: '(?:pool|MachineConfigPool) (?P<pool>[\w.-]+) has not progressed to latest configuration'
  - in: [operator]
    literal: is paused and can
    pattern: 'MachineConfigPool (?P<pool>[\w.-]+) is paused and can ?not sync'
  - in: [operator]
    literal: 'is not ready. status: (total'
    pattern: 'pool (?P<pool>[\w.-]+) is not ready\. status'
meaning: >-
  The operator gave up waiting for the pool, which also holds any upgrade. A "controller version mismatch" in this
  message only means that the pool still runs the previous release's config.
harmless: While slow nodes reboot and the count of updated nodes still rises.
collect:
  - text: The pools and nodes
    command: oc get machineconfigpools,nodes -o yaml
    unlessHeld: nodes
examples:
  match:
    - 'error during syncRequiredMachineConfigPools: error pool master is not ready, retrying. Status: (pool degraded: true total: 3, ready 0, updated: 0, unavailable: 3)'
    - error required MachineConfigPool master is not ready, retrying.
    - 'pool master has not progressed to latest configuration: controller version mismatch for rendered-master-0f1e expected 1a2b has 3c4d'
    - error required MachineConfigPool master is paused and cannot sync until it is unpaused
  noMatch:
    - Working towards 4.14.1
