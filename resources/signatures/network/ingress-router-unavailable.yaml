id: ingress-router-unavailable
name: Router pods are missing
title: Operator ingress lacks some of its routers
area: network
severity: warning
role: symptom
tags: [ingress-failure]
grace: 15m
explainedBy:
  - causes: [node-down, network-failure]
    when: began-no-later
  - causes: [ingress-no-workers, scheduling-failure, csr-pending, machine-failure]
    when: began-no-later
match:
  - in: [operator]
    literal: of replicas are available
    pattern: '\d+/\d+ of replicas are available'
  - in: [operator]
    literal: Some pods are not scheduled
meaning: Each router needs an eligible node of its own, normally a worker.
harmless: One replica down during a drain.
remedies:
  - risk: read-only
    text: See where the routers run, and which are pending.
    command: oc -n openshift-ingress get pods -o wide
examples:
  match:
    - 'DeploymentReplicasAllAvailable=False (DeploymentReplicasNotAvailable: 1/2 of replicas are available)'
  noMatch:
    - The "default" ingress controller reports Available=True.
