id: pod-unschedulable
name: A pod cannot be scheduled
title: '{{subjects ?? A pod}} cannot be scheduled'
area: workloads
severity: warning
role: symptom
tags: [pod-failure]
clearedBy: 'Successfully assigned'
grace: 10m
per: [namespace]
yieldsTo: [any]
explainedBy:
  - causes: [node-down, node-pressure, node-update-failure]
    when: began-no-later
match:
  - in: [pod, event]
    literal:
      - nodes are available
      - no nodes available to schedule pods
meaning: >-
  The scheduler counts the nodes that it ruled out for each reason, and tries again whenever a node or a pod changes.
harmless: While nodes drain, or a rollout waits for an old pod to go.
remedies:
  - risk: read-only
    text: See which nodes are out.
    command: oc get nodes
examples:
  match:
    - "0/6 nodes are available: 1 node(s) were unschedulable, 5 node(s) didn't match pod anti-affinity rules."
