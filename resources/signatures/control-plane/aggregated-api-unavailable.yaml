id: aggregated-api-unavailable
name: An extension API does not answer
title: 'An extension API does not answer {{subjects ?? a client}}'
area: control-plane
severity: warning
role: symptom
grace: 10m
explainedBy:
  - causes: [network-failure]
    when: began-no-later
    because: The main API server reaches them over the pod network.
  - causes: [etcd-failure, node-down, csr-pending]
    when: began-no-later
match:
  - in: [operator]
    literal: APIServicesAvailable
    pattern: 'APIServicesAvailable: .*(?:is not ready|not available).*'
  - in: ['*']
    literal:
      - unable to retrieve the complete list of server APIs
      - the server is currently unable to handle the request
meaning: The main API server cannot reach the pods that serve these APIs. Either they are down, or the pod network is.
harmless: For seconds, during a rollout.
remedies:
  - risk: read-only
    text: List the APIs that are not available.
    command: oc get apiservices | grep False
examples:
  match:
    - 'APIServicesAvailable: "route.openshift.io.v1" is not ready: 503 (the server is currently unable to handle the request)'
  noMatch:
    - 'APIServicesAvailable: All is well'
