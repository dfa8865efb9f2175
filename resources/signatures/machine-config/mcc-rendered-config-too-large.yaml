id: mcc-rendered-config-too-large
name: A pool's rendered config is too large to store
title: A pool's rendered config is too large to store
area: machine-config
severity: critical
role: cause
tags: [render-failure, node-update-failure]
while: [machine-config-failing]
clearedBy: 'Generated machineconfig rendered-'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-controller]
    literal: rendered MachineConfig
    pattern: 'rendered MachineConfig \S+ is too large'
  - in: [node-update, pool, operator]
    logs: [machine-config-controller]
    literal:
      - request is too large
      - trying to send message larger than max
    pattern: '(?:render|[Mm]achine[Cc]onfig).*(?:request is too large|larger than max)'
meaning: All of a pool's files and mirror rules are merged into one object, which etcd limits to about 1.5 MB.
remedies:
  - risk: high
    takesDown: masters
    text: Move large files out of MachineConfigs, or merge mirror rules. The smaller config then rolls out.
examples:
  match:
    - 'size validation failed: rendered MachineConfig rendered-worker-0f1e is too large (1700000 bytes, max 1572864 bytes)'
