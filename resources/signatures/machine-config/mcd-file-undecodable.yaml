id: mcd-file-undecodable
name: A MachineConfig's file cannot be decoded or has an unknown owner
title: A MachineConfig's file cannot be decoded or has an unknown owner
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
      - failed decoding Data URL
      - failed to retrieve file ownership
      - failed to retrieve UserID
      - failed to retrieve GroupID
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal:
      - could not decode file
      - couldn't decode file
    near: '(?i)machine.?config|rendered-|ostree|\bmc[dcpo]\b|(?:daemon|update|writer|on_disk_validation|file_writers)\.go|Degraded|on-disk|ignition'
meaning: >-
  The contents are no valid data URL, they inherit gzip compression from another MachineConfig with the same path, or
  the owner does not exist on the node.
remedies:
  - risk: high
    takesDown: pool
    text: Correct the file's entry, and state its compression even if it is empty. The config then rolls out.
  - risk: high
    takesDown: node
    text: >-
      If a node still targets the bad config afterwards, set its desiredConfig annotation to the pool's new target. It
      may then drain and reboot.
    preconditions:
      - text: the pool has rendered a corrected config
examples:
  match:
    - 'Marking Degraded due to: could not decode file "/etc/chrony.conf": initialize gzip reader failed: gzip: invalid header'
