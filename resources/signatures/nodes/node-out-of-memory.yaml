id: node-out-of-memory
name: A node has run out of memory
title: '{{nodes ?? A node}} {{has/have}} too little memory for the system'
area: nodes
severity: warning
role: cause
tags: [node-fault, node-pressure]
match:
  - in: [event]
    logs: [kernel]
    literal:
      - System OOM encountered
      - 'Out of memory: Kill'
    unless: 'Memory cgroup out of memory'
  - in: [alert]
    literal:
      - SystemMemoryExceedsReservation
      - HighOverallControlPlaneMemory
      - ExtremelyHighIndividualControlPlaneMemory
meaning: The host as a whole is short, not one container at its limit. The kernel may kill system services next.
remedies:
  - risk: high
    takesDown: pool
    text: Reserve more memory for the system, which reboots the pool.
  - risk: high
    takesDown: node
    text: Shut the node down and give it more memory. Enlarge masters one at a time.
examples:
  match:
    - 'System OOM encountered, victim process: java, pid: 4242'
