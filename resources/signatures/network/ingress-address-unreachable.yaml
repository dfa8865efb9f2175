id: ingress-address-unreachable
name: The *.apps address does not lead to a router
title: The *.apps address does not lead to a router
area: network
severity: warning
role: cause
kind: broad
tags: [ingress-failure]
grace: 10m
yieldsTo: [any]
inferred: it is inferred from other operators' failed requests
explainedBy:
  - causes: [network-failure, ingress-failure, outside-failure, node-down, scheduling-failure]
    when: began-no-later
match:
  - in: [operator]
    literal:
      - /healthz
      - ':443: connect:'
      - ':443: i/o timeout'
    pattern: 'https://(?:oauth-openshift|console-openshift-console)\.\S+"?: (?:EOF|dial tcp \S+:443: (?:connect: (?:connection refused|no route to host)|i/o timeout))'
meaning: >-
  The name resolves, but the connection is refused or dropped. If the routers are ready, the load balancer or virtual
  address does not send port 443 to their nodes.
remedies:
  - risk: read-only
    text: Compare the routers' nodes with the load balancer's backends.
    command: oc -n openshift-ingress get pods -o wide
examples:
  match:
    - 'Get "https://oauth-openshift.apps.example.com/healthz": dial tcp 192.0.2.5:443: connect: connection refused'
