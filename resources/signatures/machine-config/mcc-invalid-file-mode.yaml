id: mcc-invalid-file-mode
name: A MachineConfig gives a file an impossible mode
title: A MachineConfig gives {{file ?? a file}} an impossible mode
area: machine-config
severity: critical
role: cause
tags: [render-failure, node-update-failure]
while: [machine-config-failing]
clearedBy: 'Generated machineconfig rendered-'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-controller]
    literal: ', cannot exceed'
    pattern: 'invalid mode \S+ for (?P<file>\S+), cannot exceed'
  - in: [node-update, pool, operator]
    logs: [machine-config-controller]
    literal: illegal file mode
meaning: 'Modes are read as decimal unless they begin with a zero: 0644 is 420, whereas 644 is out of range.'
remedies:
  - risk: high
    takesDown: pool
    text: Correct the mode. The config then rolls out, which normally reboots the pool.
examples:
  match:
    - invalid mode 01204 for /etc/motd, cannot exceed 0777
