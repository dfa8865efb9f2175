id: pod-stuck-terminating
name: A pod does not finish terminating
title: '{{subjects}} {{does/do}} not finish terminating'
area: workloads
severity: warning
role: cause
kind: broad
grace: 15m
per: [namespace]
check: pod-stuck-terminating
explainedBy:
  - causes: [node-down, drain-pod-stuck-terminating]
    when: same-node
meaning: Its grace period is over. Its node is down, a volume will not unmount, or a finalizer holds it.
remedies:
  - risk: do-not
    text: Force-delete a stateful pod before its node is known to be off. Two copies could write to one volume.
