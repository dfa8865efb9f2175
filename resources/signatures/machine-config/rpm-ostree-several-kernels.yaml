id: rpm-ostree-several-kernels
name: A custom OS image holds more than one kernel
title: A custom OS image holds more than one kernel
area: machine-config
severity: critical
role: cause
tags: [node-update-failure, os-update-failure, join-failure]
while: [node-update-failing]
clearedBy: 'Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal: Multiple kernels (vmlinuz) found
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal: Multiple subdirectories found in
    pattern: 'Multiple subdirectories found in: /?usr/lib/modules'
meaning: >-
  A bootable image must have exactly one folder in /usr/lib/modules. A kernel was installed beside the original, or
  modules were built for another version.
remedies:
  - risk: high
    takesDown: pool
    text: >-
      Build the image again on the release's OS image, with the kernel replaced and not added, and modules for just
      that kernel. Rolling it out reboots the pool.
examples:
  match:
    - 'error: Multiple subdirectories found in: usr/lib/modules'
