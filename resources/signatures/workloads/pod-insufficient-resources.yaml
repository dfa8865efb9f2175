id: pod-insufficient-resources
name: No node has room for a pod
title: No node has room for {{subjects ?? a pod}}
area: workloads
severity: warning
role: cause
tags: [scheduling-failure, pod-failure]
clearedBy: 'Successfully assigned'
per: [namespace]
yieldsTo: [vm-no-kvm, vm-bridge-missing]
explainedBy:
  - causes: [node-down]
    when: began-no-later
match:
  - in: [pod, event, operator]
    literal:
      - 'Insufficient '
      - Too many pods
    pattern: 'nodes are available: .*(?:Insufficient [\w./-]+|Too many pods)'
meaning: The scheduler goes by requests, not by use. On every eligible node the requests already add up to too much.
remedies:
  - risk: low
    text: Add workers, or lower requests that are higher than needed.
examples:
  match:
    - '0/5 nodes are available: 2 Insufficient cpu, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
