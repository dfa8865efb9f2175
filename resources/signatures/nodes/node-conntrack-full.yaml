id: node-conntrack-full
name: A node drops packets, because a kernel table is full
title: A node drops packets, because a kernel table is full
area: nodes
severity: warning
role: cause
tags: [node-fault, network-failure]
match:
  - logs: [kernel]
    literal:
      - table full, dropping packet
      - neighbor table overflow
meaning: There are more connections or neighbours than the kernel tracks, so new connections fail at random.
remedies:
  - risk: low
    text: Find the source of the connections, and raise the limit with a Tuned profile if they are legitimate.
examples:
  match:
    - 'nf_conntrack: table full, dropping packet'
