id: mcd-enable-unit-failed
name: A systemd unit of the new config cannot be enabled
title: '{{nodes ?? A node}} cannot enable or disable a systemd unit of the new config'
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
      - error enabling unit
      - error trying to enable unit
      - error disabling unit
meaning: The unit does not exist or is masked, or a plain file is in the place of its link.
remedies:
  - risk: high
    takesDown: pool
    text: >-
      Supply the unit's contents in the MachineConfig, or stop enabling it. The config then rolls out with reboots.
  - risk: high
    takesDown: node
    text: >-
      If a node still targets the bad config afterwards, set its desiredConfig annotation to the pool's new target. It
      may then drain and reboot.
    preconditions:
      - text: the pool has rendered a corrected config
examples:
  match:
    - 'error enabling units: Failed to enable unit: Unit file site.service does not exist.'
