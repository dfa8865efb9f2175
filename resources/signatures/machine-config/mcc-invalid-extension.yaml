id: mcc-invalid-extension
name: A MachineConfig names an OS extension that this release lacks
title: A MachineConfig names an OS extension that this release lacks
area: machine-config
severity: critical
role: cause
tags: [render-failure, node-update-failure]
while: [machine-config-failing]
clearedBy: 'Generated machineconfig rendered-'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-controller]
    literal: invalid extensions found
meaning: Only a short list of extensions ships with each release, and other packages cannot be installed this way.
remedies:
  - risk: high
    takesDown: pool
    text: Take the name out of spec.extensions. Whatever else is pending then rolls out.
examples:
  match:
    - 'invalid extensions found: [htop]'
