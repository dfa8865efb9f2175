id: ingress-cloud-provisioning-failed
name: The routers' load balancer or DNS record cannot be created
title: The routers' load balancer or DNS record cannot be created
area: network
severity: warning
role: cause
kind: broad
tags: [ingress-failure]
clearedBy: 'Ensured load balancer'
grace: 10m
explainedBy:
  - causes: [cloud-failure]
    when: began-no-later
match:
  - in: [operator, resource, event]
    literal:
      - The LoadBalancer service is pending
      - The record failed to provision in some zones
      - SyncLoadBalancerFailed
      - Error syncing load balancer
meaning: The cloud refuses, for lack of permission, quota or tagged subnets.
remedies:
  - risk: read-only
    text: Read the service's events.
    command: oc -n openshift-ingress describe service router-default
  - risk: do-not
    text: Delete the service to start again. Its address would change.
examples:
  match:
    - 'LoadBalancerReady=False (LoadBalancerPending: The LoadBalancer service is pending)'
