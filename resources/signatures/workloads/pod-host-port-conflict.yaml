id: pod-host-port-conflict
name: No node has a pod's host ports free
title: No node has a pod's host ports free
area: workloads
severity: warning
role: cause
tags: [scheduling-failure, pod-failure]
clearedBy: 'Successfully assigned'
per: [namespace]
match:
  - in: [pod, event, operator]
    literal: didn't have free ports
    unless: 'were unschedulable'
meaning: Only one pod on each node can listen on a host port, and there are more replicas than eligible nodes.
harmless: During a rollout, until the old pod has gone.
remedies:
  - risk: low
    text: Lower the replicas, or make more nodes eligible.
examples:
  match:
    - "0/5 nodes are available: 2 node(s) didn't have free ports for the requested pod ports."
