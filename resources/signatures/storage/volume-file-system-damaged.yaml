id: volume-file-system-damaged
name: The file system on a volume cannot be mounted
title: The file system on a volume is damaged or unreadable, so it cannot be mounted
area: storage
severity: warning
role: cause
tags: [storage-failure, pod-cause]
clearedBy: 'Started container'
match:
  - in: [event]
    literal:
      - can't read superblock on
      - "'fsck' found errors on device"
      - UNEXPECTED INCONSISTENCY; RUN fsck MANUALLY
meaning: >-
  The volume is attached, but its file system does not open. That follows a lost path to the storage, or two nodes
  writing to it at once. Moving the pod does not help.
remedies:
  - risk: read-only
    text: Check on the storage side that the volume is online, and attached to one node only.
  - risk: low
    text: Make a copy of the volume on the storage side, and try any repair on that copy first.
  - risk: do-not
    text: Format the device, delete the claim, or repair the file system while it is mounted or has no copy.
collect:
  - text: The kernel's messages
    command: oc adm node-logs {{podNode}} --grep 'EXT4|XFS|JBD2'
examples:
  match:
    - "mount: /var/lib/kubelet/plugins/globalmount: can't read superblock on /dev/sdf."
