id: mcd-unreconcilable
name: A config change cannot be applied to running nodes
title: The new {{pool ?? rendered}} config changes something that cannot be changed on a running node
quotesError: true
area: machine-config
severity: critical
role: cause
kind: broad
tags: [node-update-failure, render-failure]
per: [pool]
yieldsTo: [any]
match:
  - in: [node-update, pool, operator]
    literal: can't reconcile config
    pattern: 'can''t reconcile config \S+ with \S+: .*'
  - in: [pool, operator]
    literal: reconciliation failed between current config
    pattern: reconciliation failed between current config .*
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal:
      - is not reconcilable
      - are not reconcilable
    near: '(?i)machine.?config|rendered-|ostree|\bmc[dcpo]\b|(?:daemon|update|writer|on_disk_validation|file_writers)\.go|Degraded|on-disk|ignition'
meaning: >-
  Disks, file systems, directories, links, users other than core and FIPS mode are set at first boot only. Nothing was
  written to the nodes.
remedies:
  - risk: read-only
    text: See which other MachineConfigs have been added since, and wait behind this one.
    command: oc get machineconfigs --sort-by=.metadata.creationTimestamp
  - risk: high
    takesDown: pool
    text: >-
      Revert the MachineConfig that makes this change. A new disk layout needs new nodes. Every change that waits
      behind it then rolls out, which normally reboots the pool.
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
    - "can't reconcile config rendered-worker-0f1e with rendered-worker-9a8b: ignition disks section contains changes: unreconcilable"
    - 'reconciliation failed between current config "rendered-worker-0f1e" and base config "99-disks": ignition disks section contains changes'
  noMatch:
    - Checking Reconcilable for config rendered-worker-0f1e to rendered-worker-9a8b
