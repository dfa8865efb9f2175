id: ingress-cloud-provisioning-failed
name: A load balancer or DNS record cannot be created
title: A load balancer or DNS record cannot be created
quotesError: true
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
meaning: >-
  The cloud has not provided it. The usual reasons are a missing permission, a quota, or subnets without their tags.
remedies:
  - risk: read-only
    text: Look for the cloud's answer in the events of the Service.
    command: oc -n {{namespace ?? openshift-ingress}} describe services
  - risk: do-not
    text: Delete the service to start again. Its address would change.
examples:
  match:
    - 'LoadBalancerReady=False (LoadBalancerPending: The LoadBalancer service is pending)'
