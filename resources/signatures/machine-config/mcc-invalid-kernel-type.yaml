id: mcc-invalid-kernel-type
name: A MachineConfig asks for a kernel that cannot be installed
title: A MachineConfig asks for a kernel that cannot be installed
area: machine-config
severity: critical
role: cause
tags: [render-failure, node-update-failure]
while: [machine-config-failing]
clearedBy: 'Generated machineconfig rendered-'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-controller]
    literal: kernelType=
    pattern: 'kernelType=\S* is invalid'
  - in: [node-update, pool, operator]
    logs: [machine-config-controller]
    literal:
      - extension is not supported with kernelType
      - 64k-pages is only supported for
meaning: The kernel type is misspelt, does not exist on this architecture, or clashes with an extension.
remedies:
  - risk: high
    takesDown: pool
    text: Correct the MachineConfig or PerformanceProfile that sets it. A change of kernel reboots the pool.
examples:
  match:
    - kernelType=rt is invalid
