id: rpm-ostree-transaction-stuck
name: An earlier rpm-ostree operation holds the lock
title: An earlier rpm-ostree operation on {{nodes ?? a node}} holds the lock
area: machine-config
severity: critical
role: cause
tags: [node-update-failure, os-update-failure, join-failure]
while: [node-update-failing]
clearedBy: 'Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal: Transaction in progress
    pattern: '(?:error: |rpm-ostree.*|^)Transaction in progress'
meaning: rpm-ostree runs one transaction at a time, and the last has not ended.
harmless: While that transaction really is at work.
remedies:
  - risk: high
    takesDown: node
    text: Restart rpm-ostreed, which abandons the transaction. The daemon then tries again, and reboots the node.
    command: oc debug node/{{node}} -- chroot /host systemctl restart rpm-ostreed
    preconditions:
      - text: its journal shows that the transaction makes no progress
references:
  - title: Runbook MachineConfigDaemonPivotError
    url: https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigDaemonPivotError.md
examples:
  match:
    - 'error: Transaction in progress: rebase --experimental'
