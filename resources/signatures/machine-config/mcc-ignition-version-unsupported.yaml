id: mcc-ignition-version-unsupported
name: A MachineConfig has an Ignition version that this release cannot read
title: A MachineConfig has an Ignition version that this release cannot read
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
      - 'Ignition config failed: unknown version'
      - 'Ignition config failed: invalid version'
    unless: 'failed to (?:fetch|acquire) config'
  - in: [node-update, pool, operator]
    logs: [machine-config-controller]
    literal:
      - unsupported config version
      - invalid config version
    unless: 'failed to (?:fetch|acquire) config'
    near: '(?i)machine.?config|rendered-|ostree|\bmc[dcpo]\b|(?:daemon|update|writer|on_disk_validation|file_writers)\.go|Degraded|on-disk|ignition'
meaning: >-
  One MachineConfig's ignition.version is missing, malformed or newer than the operator. Butane writes the version
  that belongs to the release named in its input.
remedies:
  - risk: read-only
    text: List each MachineConfig's Ignition version.
    command: oc get machineconfigs
  - risk: high
    takesDown: pool
    text: Write that MachineConfig again with a supported version. It then rolls out, which normally reboots the pool.
    preconditions:
      - text: there is a maintenance window
examples:
  match:
    - 'parsing Ignition config failed: unknown version. Supported spec versions: 2.2, 3.0, 3.1, 3.2'
