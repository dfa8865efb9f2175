id: mcd-missing-kernel-arguments
name: A node booted without kernel arguments that its config names
title: '{{nodes ?? A node}} booted without kernel arguments that {{its/their}} config names'
area: machine-config
severity: critical
role: cause
tags: [node-update-failure, config-drift]
while: [node-update-failing]
clearedBy: 'Validated on-disk state|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
explainedBy:
  - causes: [ostree-finalize-failed, boot-partition-full]
    when: same-node
check: booted-kernel-arguments
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: issing expected kernel arguments
meaning: The new boot entry was not committed at shutdown, or someone changed the arguments by hand.
remedies:
  - risk: read-only
    text: Compare the running and the configured arguments.
    command: oc debug node/{{node}} -- chroot /host sh -c 'cat /proc/cmdline; rpm-ostree kargs'
examples:
  match:
    - 'missing expected kernel arguments: [nosmt]'
