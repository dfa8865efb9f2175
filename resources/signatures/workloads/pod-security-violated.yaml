id: pod-security-violated
name: Pod security admission refuses a pod
title: 'The pod security level {{level ?? of its namespace}} refuses a pod'
quotesError: true
area: workloads
severity: warning
role: cause
tags: [pod-cause]
clearedBy: Created pod
match:
  - in: ['*']
    literal: violates PodSecurity
    pattern: 'violates PodSecurity "(?P<level>\w+)[^"]*"(?:: (?P<error>[^(]*))?'
meaning: >-
  The namespace enforces this level, and the pod asks for more than it allows, or leaves out settings that it demands.
remedies:
  - risk: low
    text: Give the pod the security context that the message lists.
  - risk: high
    takesDown: nothing
    text: >-
      Lower the level in the namespace's pod-security.kubernetes.io/enforce label. That loosens it for every pod
      there.
    preconditions:
      - text: whoever set the level agrees
examples:
  match:
    - 'pods "shop-1" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "app" must set it)'
  noMatch:
    - would violate PodSecurity "restricted:latest"
