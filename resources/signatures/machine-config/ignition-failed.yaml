id: ignition-failed
name: Ignition fails on a new machine
title: Ignition fails on a new machine
quotesError: true
area: machine-config
severity: critical
role: cause
kind: broad
tags: [join-failure]
yieldsTo: [any]
match:
  - logs: [ignition]
    literal:
      - 'Ignition failed:'
      - Failed to start Ignition
      - Failed to start ignition-
  - logs: [ignition]
    literal:
      - 'failed to fetch config:'
      - 'failed to acquire config:'
    near: '(?i)ignition|22623'
meaning: >-
  The machine stops in the emergency shell before its first real boot. The error names the stage, and the disk, file
  or URL.
remedies:
  - risk: low
    takesDown: nothing
    text: Correct the config, and provision the machine again from a clean image.
collect:
  - text: The machine's console output, and /run/initramfs/rdsosreport.txt
examples:
  match:
    - 'Ignition failed: create partitions failed: failed to wait on disks devs'
    - 'systemd[1]: Failed to start ignition-files.service - Ignition (files).'
