id: boot-partition-full
name: There is no room for the new OS
title: There is no room for the new OS on {{nodes ?? a node}}
area: machine-config
severity: critical
role: cause
tags: [os-update-failure]
while: [node-update-failing]
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, ostree-finalize-staged, rpm-ostreed]
    literal: o space left on device
    pattern: '(?:Installing kernel|/boot|ostree|Importing).*[Nn]o space left on device'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, ostree-finalize-staged, rpm-ostreed]
    literal: min-free-space
meaning: An update needs room for a second kernel in /boot and a second OS in /sysroot.
remedies:
  - risk: read-only
    text: See which is full.
    command: ssh core@{{node}} df -h /boot /sysroot
  - risk: do-not
    text: Delete files from /boot or /sysroot/ostree by hand.
examples:
  match:
    - 'error: Installing kernel: regfile copy: No space left on device'
