id: node-cpu-unsupported
name: The processor lacks instructions that the OS needs
title: The processor lacks instructions that the OS needs
area: nodes
severity: critical
role: cause
tags: [node-fault, join-failure, pod-cause]
match:
  - in: [pod]
    logs: [kernel]
    literal: CPU does not support x86-64-v
meaning: From 4.13 the OS needs x86-64-v2. A hypervisor's generic CPU model often hides those instructions.
remedies:
  - risk: high
    takesDown: node
    text: Power the virtual machine off, and give it a newer CPU model or the host's own.
examples:
  match:
    - 'Fatal glibc error: CPU does not support x86-64-v2'
