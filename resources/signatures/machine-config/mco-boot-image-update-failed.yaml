id: mco-boot-image-update-failed
name: A MachineSet's boot image cannot be updated
title: A MachineSet's boot image cannot be updated
area: machine-config
severity: warning
role: cause
match:
  - in: [operator, upgrade-gate]
    literal: bootimage update failed
meaning: Running nodes are not affected, but machines made from an old boot image may fail to join later.
remedies:
  - risk: low
    takesDown: nothing
    text: Correct the MachineSet that the error names, or take it out of boot image management.
examples:
  match:
    - 'bootimage update failed: 1 Degraded MAPI MachineSets'
