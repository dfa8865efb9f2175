id: leader-election-lost
name: A controller lost its lease and restarted
title: A controller lost its lease and restarted
area: control-plane
severity: warning
role: symptom
grace: 10m
explainedBy:
  - causes: [etcd-failure, control-plane-failure, node-down]
    when: began-no-later
match:
  - in: [pod]
    literal:
      - leaderelection lost
      - leader election lost
      - failed to renew lease
meaning: A controller exits when the API does not take its heartbeat for some time. The fault is with the API or etcd.
examples:
  match:
    - controllermanager.go:311] "leaderelection lost"
