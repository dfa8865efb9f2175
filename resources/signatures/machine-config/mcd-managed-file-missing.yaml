id: mcd-managed-file-missing
name: A managed file is missing from a node
title: '{{file}} is missing on {{nodes ?? a node}}'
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
    literal: could not stat file
    pattern: 'could not stat file:? "?(?P<file>/[^\s":]*)'
    near: '(?i)machine.?config|rendered-|ostree|\bmc[dcpo]\b|(?:daemon|update|writer|on_disk_validation|file_writers)\.go|Degraded|on-disk|ignition'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: could not stat file
    pattern: 'could not stat file "(?P<file>/[^"]*)": lstat '
meaning: >-
  A file that the rendered config manages was deleted, or lives in a place that does not survive a reboot. The daemon
  applies no update until it is back.
remedies:
  - risk: low
    text: Create the file again with the rendered config's bytes and mode.
examples:
  match:
    - 'could not stat file "/etc/audit/rules.d/site.rules": lstat /etc/audit/rules.d/site.rules: no such file or directory'
  noMatch:
    - 'Deleting stale config file: /etc/audit/rules.d/site.rules'
