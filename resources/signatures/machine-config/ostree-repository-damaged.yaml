id: ostree-repository-damaged
name: A node's OS repository or boot entries are damaged
title: The OS repository or boot entries of {{nodes ?? a node}} are damaged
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
      - No such metadata object
      - Corrupted file object
      - Couldn't find file object
      - Invalid bootloader configuration
      - but no /boot/loader directory
      - 'Unexpected state: /run/ostree-booted found'
meaning: >-
  OSTree cannot read what it wrote earlier, typically after a power loss or a second disk with the same boot label.
remedies:
  - risk: low
    takesDown: nothing
    text: >-
      Check the repository. This marks damaged commits as partial, and reads all of it: on a master, from etcd's disk.
    command: oc debug node/{{node}} -- chroot /host ostree fsck
  - risk: do-not
    text: Edit /sysroot/ostree or /boot by hand. Replacing the node is safer.
examples:
  match:
    - 'error: No such metadata object 0a1b.dirtree'
