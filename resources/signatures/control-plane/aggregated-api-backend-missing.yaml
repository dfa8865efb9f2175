id: aggregated-api-backend-missing
name: An extension API has no backend
title: '{{subjects ?? An extension API}} {{has/have}} no backend that answers'
area: control-plane
severity: warning
role: cause
kind: broad
grace: 10m
explainedBy:
  - causes: [network-failure, node-down, etcd-failure]
    when: began-no-later
match:
  - in: [resource]
    literal:
      - failing or missing response from
      - have no addresses with port name
      - cannot find endpoints for service
  - in: [resource]
    literal: is not present
    pattern: 'service/\S+ in "\S+" is not present'
  - in: [paste]
    literal:
      - False (MissingEndpoints)
      - False (FailedDiscoveryCheck)
      - False (ServiceNotFound)
meaning: >-
  While one registered API is down, discovery is incomplete, and garbage collection and the deletion of namespaces
  stall.
remedies:
  - risk: high
    takesDown: nothing
    text: Delete the APIService.
    command: oc delete apiservice {{name}}
    preconditions:
      - text: it is not one of the platform's own APIs
        fact: api-is-not-platform
      - text: the product that served it has been uninstalled
examples:
  match:
    - service/metrics in "shop" is not present
