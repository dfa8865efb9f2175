id: webhook-without-endpoints
name: A mandatory webhook has no pod behind it
title: Webhook {{webhook}} has no ready pod behind service {{service}}
area: workloads
severity: warning
role: cause
tags: [outside-failure]
grace: 10m
per: [namespace, service]
check: webhook-without-endpoints
explainedBy:
  - causes: [node-down, pod-failure]
    when: same-namespace
meaning: Its failure policy is Fail, so the API refuses every write that it covers.
remedies:
  - risk: read-only
    text: Look at its pods.
    command: oc -n {{namespace}} get pods,endpoints
