id: mcd-unit-state-mismatch
name: A managed systemd unit was masked, enabled or disabled by hand
title: A managed systemd unit was masked, enabled or disabled by hand on {{nodes ?? a node}}
area: machine-config
severity: critical
role: cause
tags: [node-update-failure, config-drift]
while: [node-update-failing]
clearedBy: 'Validated on-disk state|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal:
      - invalid unit masked setting
      - ', but systemd reports'
meaning: The unit's state is not the one in the rendered config, and the daemon applies no update until it is.
remedies:
  - risk: low
    text: Put the unit back into the state that the config declares.
  - risk: high
    takesDown: pool
    text: Put a change that is wanted in a MachineConfig. That normally reboots the pool.
examples:
  match:
    - unit "chronyd.service" expected enabled=true, but systemd reports "disabled"
