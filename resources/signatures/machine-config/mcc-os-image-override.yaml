id: mcc-os-image-override
name: A MachineConfig overrides the release's OS image
title: A MachineConfig overrides the release's OS image
area: machine-config
severity: info
role: cause
match:
  - in: [paste]
    literal: OSImageURL has been overridden
meaning: The pool keeps that image through upgrades, until the override is updated or removed.
examples:
  match:
    - 'OSImageURL has been overridden via machineconfig in worker (was: a is: b)'
