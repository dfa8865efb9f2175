id: pod-out-of-memory
name: A container is killed for lack of memory
title: '{{subjects ?? A container}} {{is/are}} killed for lack of memory'
area: workloads
severity: warning
role: cause
tags: [pod-failure]
per: [namespace]
check: pod-out-of-memory
match:
  - in: [paste]
    literal:
      - OOMKilled
      - Memory cgroup out of memory
    unless: 'OOMKilled"?: false'
meaning: The container reached its own memory limit, or the node ran out and the kernel chose it.
remedies:
  - risk: read-only
    text: Compare its limit with its use.
    command: oc -n {{namespace}} describe pod {{pod}}
examples:
  match:
    - 'Reason: OOMKilled'
