id: node-disk-failing
name: A node's disk or file system reports errors
title: 'A disk or file system on {{nodes ?? a host}} reports errors'
area: nodes
severity: critical
role: cause
tags: [node-fault, etcd-failure]
match:
  - logs: [kernel]
    literal:
      - I/O error, dev
      - Metadata corruption detected
      - Corruption of in-memory data
      - tructure needs cleaning
      - Shutting down filesystem
      - EXT4-fs error
    unless: 'dev (?:sr|fd|loop)\d'
meaning: >-
  The storage failed or went away, and the file system may be damaged. The device's name tells whether it is the
  host's own disk or a pod's volume, as rbd and many dm devices are.
remedies:
  - risk: do-not
    text: Repair the file system while it is mounted, or before saving etcd if this is a master.
collect:
  - text: The kernel's messages
    command: ssh core@{{node}} sudo journalctl -k
examples:
  match:
    - 'kernel: XFS (sda4): Metadata corruption detected at xfs_inode_buf_verify'
    - 'XFS (sda4): Corruption of in-memory data (0x8) detected at xfs_trans_cancel'
