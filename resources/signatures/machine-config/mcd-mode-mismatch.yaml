id: mcd-mode-mismatch
name: A managed file's permissions were changed on a node
title: The permissions of {{file}} were changed on {{nodes ?? a node}}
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
    literal: mode mismatch for file
    pattern: 'mode mismatch for file: "?(?P<file>/[^\s";]*)"?(?:; expected: [^/;]+/\d+/(?P<mode>[0-7]+))?'
meaning: >-
  The file's mode differs from the rendered config's, often after a hardening script has run. The daemon applies no
  update until it matches again.
remedies:
  - risk: low
    text: Restore the expected mode.
    command: oc debug node/{{node}} -- chroot /host chmod {{mode}} {{file}}
examples:
  match:
    - 'mode mismatch for file: "/etc/chrony.conf"; expected: -rw-r--r--/420/0644; received: -rw-------/384/0600'
  noMatch:
    - content mismatch for file "/etc/chrony.conf"
