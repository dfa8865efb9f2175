id: host-emergency-mode
name: A host stops in the emergency shell
title: A host stops in the emergency shell
area: nodes
severity: critical
role: cause
kind: broad
tags: [node-fault, join-failure]
yieldsTo: [any]
explainedBy:
  - causes: [node-disk-failing, ignition-failed]
    when: same-node
match:
  - in: [paste]
    literal:
      - Entering emergency mode
      - You are in emergency mode
      - Failed to mount /sysroot
      - Failed to mount sysroot.mount
      - System has 2 devices with a filesystem labeled
meaning: >-
  A disk or mount that the boot needs is missing, damaged or ambiguous, as when a second disk still carries an old
  installation.
collect:
  - text: The whole console output, and /run/initramfs/rdsosreport.txt
examples:
  match:
    - Entering emergency mode. Exit the shell to continue.
    - 'systemd[1]: Failed to mount sysroot.mount - /sysroot.'
