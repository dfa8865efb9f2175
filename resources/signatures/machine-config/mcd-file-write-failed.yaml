id: mcd-file-write-failed
name: The daemon cannot write a file of the new config
title: '{{nodes ?? A node}} cannot write {{file ?? a file of the new config}}'
quotesError: true
area: machine-config
severity: critical
role: cause
tags: [node-update-failure]
while: [node-update-failing]
clearedBy: 'In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: failed to create directory
    pattern: failed to create directory "(?P<file>[^"]+)".*
    near: '(?i)machine.?config|rendered-|ostree|\bmc[dcpo]\b|(?:daemon|update|writer|on_disk_validation|file_writers)\.go|Degraded|on-disk|ignition'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal:
      - creating orig file for
      - creating orig parent dir
      - failed to write systemd unit
      - daemon could not write systemd unit
      - could not write files for
      - from orig file
      - deleting orig file
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal:
      - Marking Degraded due to
      - 'is reporting:'
    pattern: '(?:open|rename|mkdir|chmod|remove|symlink) (?P<file>/[^\s:]+)[^:]*: (?:read-only file system|operation not permitted|not a directory|is a directory|file exists|device or resource busy)'
meaning: >-
  The path is read-only (all of /usr but /usr/local), a file stands where a directory is wanted, or the file was made
  immutable.
remedies:
  - risk: read-only
    text: Look at the path on the node.
    command: oc debug node/{{node}} -- chroot /host namei -l {{file}}
  - risk: high
    takesDown: pool
    text: Correct the path in the MachineConfig. The config then rolls out, which normally reboots the pool.
  - risk: high
    takesDown: node
    text: >-
      If a node still targets the bad config afterwards, set its desiredConfig annotation to the pool's new target. It
      may then drain and reboot.
    preconditions:
      - text: the pool has rendered a corrected config
examples:
  match:
    - 'Marking Degraded due to: failed to create directory "/usr/share/site": mkdir /usr/share/site: read-only file system'
    - 'Marking Degraded due to: rename /etc/.resolv.conf123 /etc/resolv.conf: operation not permitted'
