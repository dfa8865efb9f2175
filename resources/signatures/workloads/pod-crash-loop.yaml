id: pod-crash-loop
name: A pod keeps crashing
title: '{{subjects ?? A pod}} {{keeps/keep}} crashing'
area: workloads
severity: warning
role: cause
kind: broad
tags: [pod-failure]
grace: 10m
per: [namespace]
yieldsTo: [pod-out-of-memory]
explainedBy:
  - causes: [pod-out-of-memory]
    when: same-pod
  - causes: [etcd-failure, control-plane-failure]
    when: began-no-later
    because: Controllers exit when they cannot renew their lease.
    ifText: 'kube-controller-manager|kube-scheduler|apiserver|operator'
  - causes: [any]
    when: same-pod
match:
  - in: [pod, event]
    literal:
      - CrashLoopBackOff
      - Back-off restarting failed container
meaning: The container exits soon after each start. The last lines of its previous run say why.
remedies:
  - risk: read-only
    text: Read the log of the run that ended.
    command: oc -n {{namespace}} logs {{pod}} --all-containers --previous --ignore-errors --tail=50
examples:
  match:
    - 'CrashLoopBackOff: back-off 5m0s restarting failed container=app'
