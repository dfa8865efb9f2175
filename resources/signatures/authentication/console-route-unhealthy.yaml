id: console-route-unhealthy
name: The console's route does not answer
title: Operator console cannot reach its route
area: authentication
severity: warning
role: symptom
grace: 10m
explainedBy:
  - causes: [network-failure, ingress-router-unavailable, auth-route-unreachable]
    when: began-no-later
  - causes: [ingress-failure, outside-failure]
    when: began-no-later
match:
  - in: [operator]
    literal: failed to GET route
    pattern: 'RouteHealth\w+: failed to GET route.*'
  - in: [operator]
    literal:
      - console route is not admitted
      - route not yet available
meaning: The console depends on DNS, the routers and authentication, and is the last to recover.
harmless: While routers restart.
examples:
  match:
    - 'RouteHealthDegraded: failed to GET route (https://console-openshift-console.apps.example.com): context deadline exceeded'
  noMatch:
    - 'DeploymentAvailable: 0 replicas available for console deployment'
