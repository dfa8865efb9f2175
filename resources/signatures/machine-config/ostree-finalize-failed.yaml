id: ostree-finalize-failed
name: A staged OS was not committed at shutdown
title: '{{nodes ?? A node}} booted the old OS, because the new one was not committed at shutdown'
area: machine-config
severity: critical
role: cause
tags: [os-update-failure]
while: [node-update-failing]
yieldsTo: [boot-partition-full]
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, ostree-finalize-staged]
    literal:
      - Failed to finalize previous deployment
      - '; possible root cause:'
      - 'ostree-finalize-staged.service: Failed'
      - ostree-finalize-staged.service failed on previous boot
      - Failed to stop OSTree Finalize
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, ostree-finalize-staged]
    literal:
      - Finalizing deployment
      - During /etc merge
      - Bootloader write config
      - Installing kernel
    pattern: 'error: (?:Finalizing deployment|During /etc merge|Bootloader write config|Installing kernel).*'
meaning: >-
  The last step of an OS update runs during shutdown, and it failed. The error says why; a full /boot is the usual
  reason.
remedies:
  - risk: do-not
    text: Delete files from /boot by hand.
collect:
  - text: The journal of that step
    command: oc adm node-logs {{node}} -u ostree-finalize-staged
examples:
  match:
    - 'Failed to finalize previous deployment: error: Finalizing deployment: Child process exited with code 1'
