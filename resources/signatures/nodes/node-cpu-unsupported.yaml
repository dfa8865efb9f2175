id: node-cpu-unsupported
name: The processor lacks instructions that the OS or an image needs
title: The processor lacks instructions that the OS or an image needs
area: nodes
severity: critical
role: cause
tags: [node-fault, join-failure, pod-cause]
match:
  - in: [pod]
    logs: [kernel]
    literal: CPU does not support x86-64-v
meaning: >-
  RHEL 9, on which the OS from 4.13 and many images are built, needs x86-64-v2, and RHEL 10 needs v3. A hypervisor's
  generic CPU model often hides those instructions.
remedies:
  - risk: high
    takesDown: node
    text: Power the virtual machine off, and give it a newer CPU model or the host's own.
examples:
  match:
    - 'Fatal glibc error: CPU does not support x86-64-v2'
