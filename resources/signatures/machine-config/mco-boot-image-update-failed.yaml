id: mco-boot-image-update-failed
name: A MachineSet's boot image cannot be updated
title: 'The boot image of {{machineSet ?? a MachineSet}} cannot be updated'
quotesError: true
area: machine-config
severity: warning
role: cause
yieldsTo: [boot-image-failure]
match:
  - in: [operator, upgrade-gate, resource]
    literal:
      - error syncing MAPI MachineSet
      - error syncing ControlPlaneMachineSet
    pattern: 'error syncing (?:MAPI MachineSet|ControlPlaneMachineSet) (?P<machineSet>[\w.-]+)'
  - in: [operator, upgrade-gate]
    literal:
      - bootimage update failed
      - due to boot image update failures
    unless: 'error syncing (?:MAPI |ControlPlane)MachineSet'
meaning: Running nodes are not affected, but machines made from an old boot image may fail to join later.
remedies:
  - risk: low
    takesDown: nothing
    text: Correct that MachineSet, or leave it out of managedBootImages in the MachineConfiguration.
examples:
  match:
    - 'bootimage update failed: 1 Degraded MAPI MachineSets'
