id: router-config-invalid
name: The router cannot load its configuration
title: The router cannot load its configuration
area: network
severity: critical
role: cause
tags: [ingress-failure, pod-cause]
while: [line-repeats]
clearedBy: 'router reloaded'
match:
  - in: [pod]
    logs: [router]
    literal: error reloading router
meaning: >-
  HAProxy rejects the generated configuration, usually over one route's certificate or annotation, and keeps serving
  the old one.
remedies:
  - risk: read-only
    text: Read the lines that follow, which name the route.
    command: oc -n openshift-ingress logs deployment/router-default --tail=50
examples:
  match:
    - '"msg"="error reloading router: exit status 1"'
