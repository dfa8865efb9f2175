id: mcd-unreconcilable-append-or-kargs
name: A MachineConfig uses an Ignition feature that works at first boot only
title: A MachineConfig uses an Ignition feature that works at first boot only
area: machine-config
severity: critical
role: cause
tags: [render-failure, node-update-failure]
clearedBy: 'Generated machineconfig rendered-'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-controller]
    literal: ignition kargs section contains changes
  - in: [node-update, pool, operator]
    logs: [machine-config-controller]
    literal:
      - includes append
      - Append is not supported
    near: '(?i)machine.?config|rendered-|ostree|\bmc[dcpo]\b|(?:daemon|update|writer|on_disk_validation|file_writers)\.go|Degraded|on-disk|ignition'
meaning: Running nodes can neither append to a file nor take Ignition's own kernel arguments.
remedies:
  - risk: high
    takesDown: pool
    text: >-
      Supply whole files, and put kernel arguments in spec.kernelArguments. The config then rolls out with reboots.
examples:
  match:
    - ignition file /etc/hosts includes append
