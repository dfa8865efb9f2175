id: ingress-canary-failing
name: Requests through the *.apps address do not reach the routers
title: Requests through the *.apps address do not reach the routers
area: network
severity: warning
role: cause
kind: broad
tags: [ingress-failure]
grace: 10m
explainedBy:
  - causes: [network-failure, ingress-failure, outside-failure, node-down]
    when: began-no-later
match:
  - in: [operator, resource]
    literal:
      - Canary route checks for the default ingress controller are failing
      - error sending canary HTTP
meaning: >-
  The operator's test request fails. If the routers are ready, the fault is in the wildcard DNS record, the load
  balancer or a proxy.
remedies:
  - risk: read-only
    text: Check that the load balancer sends ports 80 and 443 to the nodes that run routers.
    command: oc -n openshift-ingress get pods -o wide
examples:
  match:
    - 'CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing'
