id: pod-security-refuses
name: A namespace enforces a pod security level that its pods do not meet
title: A namespace enforces a pod security level that its pods do not meet
area: workloads
severity: warning
role: cause
tags: [pod-cause]
per: [culprit]
check: walk
meaning: Running pods stay, but none can be added or replaced until they meet the level.
remedies:
  - risk: low
    text: Give the pods the security context that the message lists.
  - risk: high
    takesDown: nothing
    text: >-
      Lower the level in the pod-security.kubernetes.io/enforce label of the namespace. That loosens it for every pod
      there.
    preconditions:
      - text: whoever set the level agrees
