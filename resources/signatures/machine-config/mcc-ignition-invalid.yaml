id: mcc-ignition-invalid
name: A MachineConfig holds an invalid Ignition config
title: A MachineConfig holds an invalid Ignition config
quotesError: true
area: machine-config
severity: critical
role: cause
tags: [render-failure, node-update-failure]
while: [machine-config-failing]
clearedBy: 'Generated machineconfig rendered-'
yieldsTo: [mcc-ignition-version-unsupported, mcc-invalid-file-mode]
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-controller]
    literal:
      - parsing Ignition
      - parsing new Ignition
    pattern: 'parsing (?:new )?Ignition (?:config )?(?:spec v\d\S* |from machineconfig \S+ )?failed.*'
  - in: [node-update, pool, operator]
    logs: [machine-config-controller]
    literal:
      - invalid ignition V
      - invalid Ignition config found
      - failed to convert Ignition config spec
      - unable to convert Ignition spec
      - failed to parse Ignition
  - in: [node-update, pool, operator]
    logs: [machine-config-controller]
    literal:
      - invalid systemd unit extension
      - invalid unit content
  - in: [node-update, pool, operator]
    logs: [machine-config-controller]
    literal:
      - path not absolute
      - duplicate entry defined
      - invalid data character
    near: '(?i)machine.?config|rendered-|ostree|\bmc[dcpo]\b|(?:daemon|update|writer|on_disk_validation|file_writers)\.go|Degraded|on-disk|ignition'
meaning: Common mistakes are a relative path, the same path twice, and base64 that was wrapped over several lines.
remedies:
  - risk: read-only
    text: Find the MachineConfig that was added last.
    command: oc get machineconfigs --sort-by=.metadata.creationTimestamp
  - risk: high
    takesDown: pool
    text: Correct that MachineConfig. It then rolls out, which normally reboots the pool.
    preconditions:
      - text: there is a maintenance window
examples:
  match:
    - 'parsing Ignition config spec v3 failed with error: config is not valid'
    - 'invalid Ignition config found: error: path not absolute'
