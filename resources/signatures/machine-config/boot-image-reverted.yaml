id: boot-image-reverted
name: Something keeps putting a MachineSet's old boot image back
title: 'Something keeps putting the old boot image of {{machineSet}} back'
area: machine-config
severity: warning
role: cause
tags: [boot-image-failure]
match:
  - in: [operator, upgrade-gate, resource]
    logs: [machine-config-controller]
    literal: hot loop detected
    pattern: 'refusing to reconcile \w+ (?P<machineSet>[\w.-]+), hot loop detected'
meaning: >-
  The operator set the new image several times and found it undone each time, usually by a GitOps tool. It has stopped
  trying. Running nodes are not affected.
remedies:
  - risk: low
    takesDown: nothing
    text: >-
      Have that tool ignore the image in the MachineSet's providerSpec. Then switch boot image management off and on
      again for it.
  - risk: low
    takesDown: nothing
    text: >-
      Leave this MachineSet out of managedBootImages in the MachineConfiguration, with a Partial selector, and keep
      its boot image current in whatever defines it.
    command: oc edit machineconfiguration cluster
examples:
  match:
    - refusing to reconcile machineset lab-worker-a, hot loop detected. Please opt-out of boot image updates
