id: process-limit-reached
name: A program cannot start another thread or process
title: A program cannot start another thread or process
quotesError: true
area: workloads
severity: warning
role: cause
tags: [pod-cause]
match:
  - in: [pod, event]
    literal:
      - unable to create new native thread
      - unable to create native thread
      - 'pthread_create failed: Resource temporarily unavailable'
      - "can't start new thread"
      - 'fork: retry: Resource temporarily unavailable'
    pattern: "(?P<error>unable to create (?:new )?native thread|pthread_create failed: Resource temporarily unavailable|can't start new thread|fork: retry: Resource temporarily unavailable)"
meaning: >-
  Threads count towards a pod's limit of process ids, which the kubelet's podPidsLimit sets: 4096 by default, and 1024
  before 4.11. Java reports it as an OutOfMemoryError, though more heap does not help.
remedies:
  - risk: low
    takesDown: nothing
    text: Bound the program's thread pools, or look for threads that it leaks.
examples:
  match:
    - 'java.lang.OutOfMemoryError: unable to create new native thread'
