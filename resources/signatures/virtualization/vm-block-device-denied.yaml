id: vm-block-device-denied
name: The importer may not open its block volume
title: The importer may not open its block volume
area: virtualization
severity: warning
role: cause
tags: [pod-cause, storage-failure]
match:
  - in: [pod, resource, event]
    literal: cannot open /dev/cdi-block-volume
    pattern: 'cannot open /dev/cdi-block-volume: Permission denied'
meaning: >-
  The pod does not run as root, and the container runtime leaves block devices owned by root unless
  device_ownership_from_security_context is set.
remedies:
  - risk: high
    takesDown: node
    text: Set that option in the container runtime's configuration, and restart the runtime on one node at a time.
collect:
  - text: A must-gather with the virtualization plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: virtualization-logs
examples:
  match:
    - 'blockdev: cannot open /dev/cdi-block-volume: Permission denied'
