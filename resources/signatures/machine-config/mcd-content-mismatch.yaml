id: mcd-content-mismatch
name: A managed file was edited on a node
title: '{{file}} was changed on {{nodes ?? a node}} outside of a MachineConfig'
area: machine-config
severity: critical
role: cause
tags: [node-update-failure, config-drift]
while: [node-update-failing]
clearedBy: 'Validated on-disk state|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
per: [file]
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: content mismatch for file
    pattern: 'content mismatch for file:? "?(?P<file>/[^\s":]*)'
  - in: [event]
    literal: ConfigDriftDetected
    pattern: 'ConfigDriftDetected.*file "(?P<file>/[^"]+)"'
meaning: >-
  A person or an agent edited a file that the rendered config manages. The daemon reports only the first difference,
  and applies no update until the bytes match again.
remedies:
  - risk: low
    text: Keep a copy of the edited file, restore the rendered config's exact bytes, and stop whatever rewrites it.
  - risk: high
    takesDown: pool
    text: Put a change that is wanted in a MachineConfig. That normally reboots the pool.
  - risk: high
    takesDown: node
    text: Make the daemon apply the config again. This drains and reboots the node, and the edit is lost.
    command: oc debug node/{{node}} -- chroot /host touch /run/machine-config-daemon-force
    preconditions:
      - text: its current and desired configs exist
        fact: node-configs-exist
      - text: the node does not depend on the edit
collect:
  - text: When the file was changed
    command: oc debug node/{{node}} -- chroot /host stat {{file}}
examples:
  match:
    - 'unexpected on-disk state validating against rendered-worker-0f1e: content mismatch for file "/etc/chrony.conf"'
    - 'content mismatch for file /etc/crio/crio.conf: # The CRI-O configuration'
  noMatch:
    - Writing file "/etc/chrony.conf"
