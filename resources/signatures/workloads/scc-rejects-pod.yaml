id: scc-rejects-pod
name: No security context constraint admits a pod
title: No security context constraint admits a pod
area: workloads
severity: warning
role: cause
tags: [pod-cause]
clearedBy: 'Created pod'
yieldsTo: [scc-user-out-of-range]
match:
  - in: ['*']
    literal: unable to validate against any security context constraint
meaning: >-
  The pod asks for more than its service account may use. For a platform pod that usually means that a default
  constraint was edited.
harmless: Early in an installation.
remedies:
  - risk: read-only
    text: List the constraints and their priorities.
    command: oc get scc
  - risk: do-not
    text: Edit the default constraints, or grant privileged to a whole group.
examples:
  match:
    - 'pods "shop-1" is forbidden: unable to validate against any security context constraint'
  noMatch:
    - would violate PodSecurity "restricted:latest"
