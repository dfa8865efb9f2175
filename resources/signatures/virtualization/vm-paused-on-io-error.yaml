id: vm-paused-on-io-error
name: A virtual machine is paused, because its disk fails
title: A virtual machine is paused, because its disk fails
quotesError: true
area: virtualization
severity: warning
role: cause
explainedBy:
  - causes: [storage-failure, node-disk-failing]
    when: began-no-later
match:
  - in: [resource, event]
    literal:
      - VM Paused due to IO error at the volume
      - VM Paused due to not enough space on volume
    pattern: 'VM Paused due to (?P<error>[\w ]+ volume: [\w.-]+)'
  - in: [resource, event]
    literal:
      - low-level IO error detected
      - PausedIOError
meaning: >-
  The hypervisor pauses a guest rather than pass it a failed write. The volume or the storage behind it is full, or
  the node has lost its path to it.
remedies:
  - risk: read-only
    text: Check the free space and health of the storage, and the kernel log of the node.
    command: oc debug node/{{node}} -- chroot /host dmesg -T
  - risk: low
    text: Mend the storage first. Then let the guest go on, if it does not by itself.
  - risk: do-not
    text: Stop the guest by force. Writes that it still holds are lost.
collect:
  - text: A must-gather with the virtualization plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: virtualization-logs
examples:
  match:
    - 'VM Paused due to IO error at the volume: rootdisk'
