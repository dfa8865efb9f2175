id: volume-nfs-refused
name: An NFS server refuses a mount
title: An NFS server refuses a mount
area: storage
severity: warning
role: cause
tags: [storage-failure, pod-cause]
clearedBy: Started container
match:
  - in: [event]
    literal: access denied by server while mounting
meaning: The export does not allow the node's address, or the path does not exist. The node mounts it, not the pod.
remedies:
  - risk: low
    text: Export the path to the addresses of all nodes, and check its spelling in the volume.
examples:
  match:
    - 'mount.nfs: access denied by server while mounting nfs.example.com:/exports/shop'
