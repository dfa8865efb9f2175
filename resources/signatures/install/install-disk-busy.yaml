id: install-disk-busy
name: The installation disk is in use
title: 'The installation disk {{disk ?? of a host}} is in use'
area: install
severity: critical
role: cause
tags: [join-failure]
match:
  - in: [resource]
    logs: [openshift-install, coreos-installer]
    literal:
      - found busy partitions
      - checking for exclusive access to
    pattern: 'checking for exclusive access to (?P<disk>/dev/[^\s:"]+)|found busy partitions'
meaning: >-
  The live system has mounted a partition of the disk or assembled an old LVM, RAID or multipath device on it, or it
  runs from that disk.
remedies:
  - risk: read-only
    text: See what holds the disk, and that it is the one meant.
    command: ssh core@{{node}} lsblk -o NAME,SIZE,TYPE,FSTYPE,MOUNTPOINT,SERIAL
  - risk: high
    takesDown: nothing
    text: >-
      Deactivate the old volume group or array, erase its labels from this disk, and install again. All that was on
      the disk is lost.
    preconditions:
      - text: its serial number is that of the intended disk, and nothing on it is needed
examples:
  match:
    - 'Error: checking for exclusive access to /dev/sda'
