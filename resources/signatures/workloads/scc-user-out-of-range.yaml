id: scc-user-out-of-range
name: A pod names a user that its namespace may not use
title: 'A pod asks to run as user {{uid}}, outside the range of its namespace ({{range}})'
area: workloads
severity: warning
role: cause
tags: [pod-cause]
clearedBy: Created pod
match:
  - in: ['*']
    literal: must be in the ranges
    pattern: 'runAsUser: Invalid value: (?P<uid>\d+): must be in the ranges: \[(?P<range>\d+, \d+)\]'
meaning: >-
  Under the restricted constraints each namespace has its own range of user IDs, and the pod is given one of them
  unless it names another.
remedies:
  - risk: low
    text: Take runAsUser, and any fixed fsGroup, out of the pod's template or the chart's values.
  - risk: high
    takesDown: nothing
    text: >-
      If the image must run as this user, let the pod's own service account use the constraint nonroot-v2, or for root
      anyuid.
    preconditions:
      - text: the cluster's security owner agrees
  - risk: do-not
    text: Edit the default constraints, or grant one to a whole group.
examples:
  match:
    - 'spec.containers[0].securityContext.runAsUser: Invalid value: 1001: must be in the ranges: [1000700000, 1000709999]'
