id: pod-probe-failing
name: A pod fails its health checks
title: '{{subjects ?? A pod}} {{fails/fail}} {{its/their}} health checks'
area: workloads
severity: warning
role: symptom
tags: [pod-failure]
grace: 10m
per: [namespace]
explainedBy:
  - causes: [pod-cause, pod-out-of-memory]
    when: same-pod
  - causes: [node-down, node-pressure]
    when: same-node
match:
  - in: [event]
    literal:
      - Liveness probe failed
      - Readiness probe failed
      - Startup probe failed
meaning: The container runs but does not answer in time. Its own log says why.
harmless: A few times, as a pod starts or stops.
examples:
  match:
    - 'Readiness probe failed: HTTP probe failed with statuscode: 500'
