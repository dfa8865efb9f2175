id: mcd-kernel-arguments-failed
name: rpm-ostree refuses a change of kernel arguments
title: '{{nodes ?? A node}} cannot change {{its/their}} kernel arguments'
area: machine-config
severity: critical
role: cause
tags: [node-update-failure, os-update-failure, join-failure]
while: [node-update-failing]
clearedBy: 'Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
yieldsTo: [any]
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal: rpm-ostree kargs
    pattern: '(?:error running|failed to run) rpm-ostree kargs.*'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal:
      - No karg '
      - 'error: No key'
      - Multiple values for key
    pattern: "(?:No karg|No key|Multiple values for key) '[^']*'"
meaning: >-
  The daemon removes the old config's arguments before it adds the new ones. That fails if one is absent or doubled,
  usually after a change by hand.
remedies:
  - risk: read-only
    text: List the node's arguments.
    command: oc debug node/{{node}} -- chroot /host rpm-ostree kargs
examples:
  match:
    - "error running rpm-ostree kargs --delete=nosmt: error: No karg 'nosmt' found"
