id: node-disk-failing
name: A node's disk or file system reports errors
title: The disk or file system of {{nodes ?? a node}} reports errors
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
meaning: The storage under this host failed or went away, and the file system may be damaged.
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
