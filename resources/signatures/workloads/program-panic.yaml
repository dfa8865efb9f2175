id: program-panic
name: A program panics
title: A program panics
quotesError: true
area: workloads
severity: warning
role: cause
kind: broad
tags: [pod-cause]
yieldsTo: [any]
match:
  - in: [pod]
    literal:
      - 'panic: runtime error'
      - Observed a panic
      - 'SIGSEGV: segmentation violation'
      - 'fatal error: concurrent map'
meaning: >-
  The first frames of the stack trace name the code at fault. Some input triggers it, often a field that is
  unexpectedly empty.
remedies:
  - risk: read-only
    text: Search the known bugs of this release for the first function in the trace.
collect:
  - text: The whole trace
    command: oc -n {{namespace}} logs {{pod}} --all-containers --previous --ignore-errors
examples:
  match:
    - 'panic: runtime error: invalid memory address or nil pointer dereference'
