id: backend-scaled-to-zero
name: What others depend on is scaled to zero
title: What others depend on is scaled to zero
area: workloads
severity: warning
role: cause
per: [culprit]
check: walk
meaning: >-
  Nothing answers for it while it has no pods. Someone may have stopped it for maintenance and not started it again.
harmless: If it was stopped on purpose, and what depends on it is not in use.
remedies:
  - risk: low
    text: >-
      Find out why it was stopped. If nothing speaks against it, scale it up again. If a GitOps tool or Helm manages the
      object, change it there, or the fix will be undone.
    command: oc -n {{culpritNamespace}} scale {{culpritKind}} {{culpritName}} --replicas={{replicas}}
