id: node-kernel-limit
name: A process has hit a limit on files, watches or threads
title: A process has hit a limit on files, watches or threads
area: nodes
severity: warning
role: cause
tags: [node-fault, pod-cause]
yieldsTo: [any]
match:
  - in: [pod, event, node]
    logs: [kubelet, crio]
    literal:
      - too many open files
      - 'fork: Resource temporarily unavailable'
      - failed to create new OS thread
      - 'fork: retry: Resource temporarily unavailable'
  - in: [pod, event, node]
    logs: [kubelet, crio]
    literal: inotify_add_watch
    pattern: 'inotify_add_watch.*no space left on device'
meaning: >-
  The process or another on its host leaks descriptors or threads, or the limit of the process, its pod or the host is
  too low.
remedies:
  - risk: read-only
    text: Find the process that holds the most before raising any limit.
examples:
  match:
    - 'inotify_init: too many open files'
