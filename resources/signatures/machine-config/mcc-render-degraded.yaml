id: mcc-render-degraded
name: A pool's config cannot be rendered
title: No new config can be rendered for pool {{pool}}
quotesError: true
area: machine-config
severity: critical
role: cause
kind: broad
grace: 2m
per: [pool]
yieldsTo: [render-failure]
explainedBy:
  - causes: [template-failure]
    because: No pool renders while the templates fail.
match:
  - in: [pool]
    literal: Failed to render configuration for pool
    pattern: 'Failed to render configuration for pool .*'
meaning: >-
  One of the pool's MachineConfigs is invalid, or they cannot be merged. The nodes keep their old config, and no
  change or upgrade reaches them.
harmless: When it is a single update conflict that clears by itself.
remedies:
  - risk: read-only
    text: Find the MachineConfig that was added last.
    command: oc get machineconfigs --sort-by=.metadata.creationTimestamp
  - risk: high
    takesDown: pool
    text: >-
      Correct or remove that MachineConfig. Whatever then renders rolls out at once, and normally reboots the pool.
examples:
  match:
    - 'Failed to render configuration for pool worker: parsing Ignition config failed: unknown version.'
  noMatch:
    - All nodes are updated with MachineConfig rendered-worker-0f1e
