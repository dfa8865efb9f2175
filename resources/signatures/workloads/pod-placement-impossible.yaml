id: pod-placement-impossible
name: No node suits a pod's selector and tolerations
title: No node suits the selector and tolerations of {{subjects ?? a pod}}
area: workloads
severity: warning
role: cause
tags: [scheduling-failure, pod-failure]
clearedBy: 'Successfully assigned'
per: [namespace]
yieldsTo: [ingress-no-workers]
match:
  - in: [pod, event, operator]
    literal: nodes are available
    pattern: "nodes are available: .*(?:didn't match (?:Pod's )?node (?:affinity|selector)|had (?:untolerated )?taint).*"
    unless: 'were unschedulable|node\.kubernetes\.io/|uninitialized|Insufficient|Too many pods|anti-affinity|free ports|volume|topology spread'
meaning: >-
  Every node either lacks a label that the pod asks for or has a taint that it does not tolerate. A default node
  selector of the project or cluster counts too.
remedies:
  - risk: read-only
    text: Compare the nodes' labels and taints with the pod's.
    command: oc get nodes -o 'custom-columns=NAME:.metadata.name,TAINTS:.spec.taints[*].key,LABELS:.metadata.labels'
  - risk: low
    takesDown: nothing
    text: >-
      Correct the selector or the tolerations where they are set, so that they fit nodes that exist. The waiting pods
      are then replaced. If the nodes that they ask for are still to come, add those instead.
examples:
  match:
    - "0/5 nodes are available: 5 node(s) didn't match Pod's node affinity/selector."
  noMatch:
    - "0/5 nodes are available: 1 node(s) were unschedulable, 4 node(s) didn't match Pod's node affinity/selector."
