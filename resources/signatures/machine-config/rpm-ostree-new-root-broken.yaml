id: rpm-ostree-new-root-broken
name: The new OS image fails its check on a node
title: 'The new OS image fails its check on {{nodes ?? a node}}'
quotesError: true
area: machine-config
severity: critical
role: cause
tags: [node-update-failure, os-update-failure, join-failure]
while: [node-update-failing]
clearedBy: 'Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal:
      - Sanity-checking final rootfs
      - Sanity-checking final rpmdb
meaning: >-
  Before it stages an image, rpm-ostree runs a trivial program in it and reads its package database. The image is
  damaged, is built for another processor, or the host cannot start the sandbox for this check. The node stays on its
  old OS.
remedies:
  - risk: read-only
    text: Read the lines before the error in rpm-ostree's journal, and look for SELinux denials at that time.
    command: oc adm node-logs {{node}} -u rpm-ostreed
  - risk: low
    takesDown: nothing
    text: Pause the pool, so that no other node is taken out for this image.
    command: oc patch machineconfigpool {{pool}} --type merge -p '{"spec":{"paused":true}}'
  - risk: do-not
    text: Force the daemon, or rebase other nodes by hand. They would meet the same image.
examples:
  match:
    - 'error: Sanity-checking final rootfs: bwrap(/usr/bin/true): Child process exited with code 1'
