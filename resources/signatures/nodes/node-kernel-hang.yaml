id: node-kernel-hang
name: A node's kernel hangs or panics
title: The kernel of {{nodes ?? a node}} hangs or panics
area: nodes
severity: critical
role: cause
tags: [node-fault]
explainedBy:
  - causes: [ceph-full, ceph-data-unavailable, ceph-filesystem-down]
    ifText: blocked for more than
    when: began-no-later
match:
  - logs: [kernel]
    literal:
      - 'BUG: soft lockup'
      - Kernel panic - not syncing
      - detected stalls on CPU
      - 'BUG: kernel NULL pointer dereference'
      - 'BUG: unable to handle'
  - logs: [kernel]
    literal: blocked for more than
    pattern: 'task \S+ blocked for more than \d+ seconds'
meaning: >-
  The host is starved by its hypervisor, waits on storage, or has met a kernel or driver bug. The call trace says
  which.
collect:
  - text: The whole console output, and the crash dump if there is one
examples:
  match:
    - 'watchdog: BUG: soft lockup - CPU#2 stuck for 23s!'
