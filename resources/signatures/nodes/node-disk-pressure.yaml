id: node-disk-pressure
name: A node is short of disk space
title: '{{nodes ?? A node}} {{is/are}} short of disk space and {{evicts/evict}} pods'
area: nodes
severity: warning
role: cause
tags: [node-fault, node-pressure]
clearedBy: 'NodeHasNoDiskPressure'
match:
  - in: [node, event, resource]
    literal:
      - kubelet has disk pressure
      - KubeletHasDiskPressure
      - NodeHasDiskPressure
      - 'low on resource: ephemeral-storage'
      - Attempting to reclaim ephemeral-storage
      - 'had condition: [DiskPressure]'
      - FreeDiskSpaceFailed
meaning: >-
  Images, logs and pods' scratch space share the node's disk. Past the threshold the kubelet evicts pods, takes no new
  ones, and holds up its pool.
remedies:
  - risk: read-only
    text: See what is full.
    command: ssh core@{{node}} df -h /var /sysroot
  - risk: low
    text: Set ephemeral-storage limits on the pods that fill it.
  - risk: high
    takesDown: node
    text: Enlarge the disk. That can need a reboot, or a new machine.
examples:
  match:
    - 'The node was low on resource: ephemeral-storage.'
  noMatch:
    - kubelet has no disk pressure
