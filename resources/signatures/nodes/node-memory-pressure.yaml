id: node-memory-pressure
name: A node is short of memory or process IDs
title: '{{nodes ?? A node}} {{is/are}} short of memory or process IDs and {{evicts/evict}} pods'
area: nodes
severity: warning
role: cause
tags: [node-fault, node-pressure]
clearedBy: 'NodeHasSufficient'
match:
  - in: [node, event, resource]
    literal:
      - kubelet has insufficient
      - KubeletHasInsufficient
      - NodeHasInsufficient
      - 'low on resource: memory'
      - 'low on resource: pids'
      - Attempting to reclaim memory
      - 'had condition: [MemoryPressure]'
meaning: The pods on it use more than they request, and the kubelet evicts them to save the node.
remedies:
  - risk: read-only
    text: Find the largest consumers.
    command: oc adm top pods -A --sort-by=memory
examples:
  match:
    - 'The node was low on resource: memory.'
