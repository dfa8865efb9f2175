id: mcd-reboot-failed
name: A node does not reboot when it is told to
title: '{{nodes ?? A node}} {{does/do}} not reboot into the new config'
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
      - reboot failed; this error should be unreachable
      - failed to reboot for secondary
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: reboot command failed
    pattern: reboot command failed, something
  - in: [alert]
    literal: MCDRebootError
meaning: The reboot request failed, or the shutdown hangs, often on a mount that does not answer.
remedies:
  - risk: do-not
    text: Reset the host before reading its console. A hard reset discards the staged OS.
collect:
  - text: The journal of this boot
    command: oc adm node-logs {{node}} --tail=2000
examples:
  match:
    - reboot command failed, something is seriously wrong
