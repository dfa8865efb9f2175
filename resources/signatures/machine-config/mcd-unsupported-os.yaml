id: mcd-unsupported-os
name: A change cannot be applied to a node of this OS
title: A change cannot be applied to a node of this OS
area: machine-config
severity: critical
role: cause
tags: [node-update-failure]
while: [node-update-failing]
clearedBy: 'In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal:
      - on non-CoreOS
      - on non-RHCOS
      - unexpected host OS
      - non-CoreOS nodes is not supported
meaning: Kernel arguments, kernel types and extensions need a CoreOS host, and this pool holds another kind.
remedies:
  - risk: high
    takesDown: pool
    text: Move such nodes to a pool whose MachineConfigs use none of these. They then drain and reboot.
examples:
  match:
    - updating kargs on non-CoreOS nodes is not supported
