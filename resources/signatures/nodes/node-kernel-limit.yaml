id: node-kernel-limit
name: A process has hit a kernel limit on files, watches or threads
title: A process has hit a kernel limit on files, watches or threads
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
meaning: Something on the node leaks descriptors or processes, or the limit is too low for this many pods.
remedies:
  - risk: read-only
    text: Find the process that holds the most before raising any limit.
examples:
  match:
    - 'inotify_init: too many open files'
