id: auth-route-unreachable
name: The OAuth route does not answer
title: Operator authentication cannot reach its route
quotesError: true
area: authentication
severity: warning
role: symptom
grace: 10m
explainedBy:
  - causes: [network-failure, ingress-router-unavailable]
    when: began-no-later
  - causes: [ingress-failure, outside-failure]
    when: began-no-later
match:
  - in: [operator]
    literal: RouteCheckEndpointAccessibleController
    pattern: 'OAuthRouteCheckEndpointAccessibleController\w+: .*'
  - in: [operator]
    literal: OAuthServerRouteEndpointAccessibleController
    pattern: 'OAuthServerRouteEndpointAccessibleController\w+: .*'
  - in: [operator]
    literal: OAuthVersionRouteAvailable
    pattern: 'OAuthVersionRouteAvailable: .*'
meaning: >-
  The fault is on the way to the route, which logins take too. A failed lookup is DNS, a timeout or EOF is the network
  or load balancer, x509 is trust, and 503 means that no pod is behind it.
harmless: While routers or OAuth pods roll out.
examples:
  match:
    - 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.example.com/healthz": EOF'
  noMatch:
    - 'OAuthServerDeploymentAvailable: availableReplicas==2'
