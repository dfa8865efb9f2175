id: drain-eviction-ambiguous
name: Two PDBs cover one pod
title: A pod is covered by more than one PDB, so it cannot be evicted
area: machine-config
severity: critical
role: cause
tags: [drain-blocker]
while: [node-draining]
match:
  - in: [node-update]
    logs: [machine-config-controller, machine-config-daemon]
    literal: has more than one PodDisruptionBudget
meaning: The API refuses to evict a pod that two PDBs select, whatever they allow.
remedies:
  - risk: low
    text: Have the workload's owner narrow the selectors, so that one PDB covers each pod.
examples:
  match:
    - 'error when evicting pods/"db-0" -n "shop": This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.'
