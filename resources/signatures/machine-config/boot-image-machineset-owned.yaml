id: boot-image-machineset-owned
name: A MachineSet under boot image management belongs to another controller
title: 'The boot image of {{machineSet ?? a MachineSet}} is not updated, because it belongs to {{owner}}'
area: machine-config
severity: warning
role: cause
tags: [boot-image-failure]
match:
  - in: [operator, upgrade-gate, resource]
    logs: [machine-config-controller]
    literal: unexpected OwnerReference
    pattern: '(?:MachineSet (?P<machineSet>[\w.-]+): )?unexpected OwnerReference: (?P<owner>\w+/[\w.-]*\w)'
meaning: >-
  The operator does not change a MachineSet that has an owner, which would undo the change, and reports that as a
  failure. Running nodes are not affected.
remedies:
  - risk: low
    takesDown: nothing
    text: >-
      Leave this MachineSet out of managedBootImages in the MachineConfiguration, with a Partial selector, and keep
      its boot image current in whatever defines it.
    command: oc edit machineconfiguration cluster
  - risk: do-not
    text: Remove the owner reference while its controller still manages the MachineSet.
examples:
  match:
    - 'error syncing MAPI MachineSet lab-worker-a: unexpected OwnerReference: MachinePool/workers. Please remove this machineset from boot image management to avoid errors'
