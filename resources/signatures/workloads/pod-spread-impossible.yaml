id: pod-spread-impossible
name: A pod’s rules about other pods leave it no node
title: A pod’s rules about other pods leave it no node
area: workloads
severity: warning
role: cause
tags: [scheduling-failure]
per: [culprit]
check: walk
meaning: Affinity, anti-affinity and spread rules that are required leave a pod Pending rather than be broken.
harmless: During a rollout, until the old pod has gone.
remedies:
  - risk: low
    text: >-
      Lower the replicas, add nodes that qualify, or make the rule a preference. If a GitOps tool or Helm manages the
      object, change it there, or the fix will be undone.
