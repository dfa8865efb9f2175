id: route-times-out
name: The router gives up on a slow answer
title: The router or a proxy gives up before the application answers
area: network
severity: warning
role: cause
match:
  - in: [paste]
    literal:
      - <html><body><h1>504 Gateway Time-out
      - The server didn't respond in time
meaning: >-
  That page is HAProxy's. A router waits 30 seconds for an answer unless the Route says otherwise, whatever the
  application's own timeouts are.
remedies:
  - risk: read-only
    text: Time the same request against the Service, from a pod, to see how long it needs.
  - risk: low
    takesDown: nothing
    text: >-
      If it is only slow, set the annotation haproxy.router.openshift.io/timeout on its Route, and as long a timeout on
      any load balancer before the routers.
examples:
  match:
    - "<h1>504 Gateway Time-out</h1> The server didn't respond in time."
