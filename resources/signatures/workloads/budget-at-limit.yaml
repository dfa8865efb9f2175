id: budget-at-limit
name: A PDB allows no further eviction
title: 'A PDB in {{namespace ?? a namespace}} allows no further eviction'
area: workloads
severity: warning
role: cause
kind: advisory
per: [namespace]
explainedBy:
  - causes: [budget-allows-no-eviction, pod-failure, pod-cause]
    when: same-namespace
match:
  - in: [alert]
    literal: PodDisruptionBudgetAtLimit
meaning: The workload has just as many healthy pods as its PDB demands, so a drain of their nodes will wait.
harmless: For the PDB of a virtual machine that can migrate.
remedies:
  - risk: read-only
    text: Find the PDB that allows no disruption.
    command: oc -n {{namespace}} get pdb
  - risk: low
    text: Before the next maintenance, add a replica or loosen the PDB.
references:
  - title: Runbook PodDisruptionBudgetAtLimit
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-controller-manager-operator/PodDisruptionBudgetAtLimit.md
examples:
  match:
    - PodDisruptionBudgetAtLimit is firing
