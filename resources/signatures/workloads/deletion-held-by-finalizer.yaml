id: deletion-held-by-finalizer
name: A finalizer keeps an object from being deleted
title: A finalizer keeps an object from being deleted
area: workloads
severity: warning
role: cause
per: [culprit]
check: walk
meaning: >-
  The object stays until the controller that owns the finalizer has cleaned up after it. That controller is gone, is
  failing, or is waiting for something that still uses the object.
remedies:
  - risk: low
    takesDown: nothing
    text: Remove what still uses the object, or bring the controller back so that it can finish.
  - risk: high
    takesDown: nothing
    text: >-
      Take the finalizer off by hand. What its controller would have cleaned up stays behind, such as disks or DNS
      records.
    preconditions:
      - text: its controller is gone for good, and nothing uses the object
