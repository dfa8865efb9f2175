id: dns-pods-unavailable
name: DNS pods are missing
title: DNS pods are missing
area: network
severity: warning
role: symptom
tags: [network-failure]
grace: 15m
explainedBy:
  - causes: [node-down, network-daemonset-stuck, cni-fault]
    when: began-no-later
match:
  - in: [operator]
    literal:
      - No DNS pods are available
      - Too many DNS pods are unavailable
      - available DNS pods, want
meaning: A DNS pod runs on every node, so one is missing for each node that is down.
examples:
  match:
    - Have 4 available DNS pods, want 6.
