id: machine-deletion-stuck
name: A machine cannot finish deleting
title: '{{subjects ?? A machine}} cannot finish deleting: {{why ?? its node has not been drained}}'
area: machines
severity: warning
role: cause
kind: broad
grace: 30m
check: machine-stuck-deleting
explainedBy:
  - causes: [drain-blocker]
    because: A machine is drained before it is deleted.
match:
  - in: [event]
    logs: [machine-controller]
    literal:
      - could not drain machine
      - Drain blocked by pre-drain hook
meaning: >-
  Its node cannot be drained, or a lifecycle hook holds it. A master waits until its replacement has joined etcd.
remedies:
  - risk: do-not
    text: Remove etcd's hook or the machine's finalizer.
examples:
  match:
    - 'Drain blocked by pre-drain hook: [{Name:EtcdQuorumOperator Owner:clusteroperator/etcd}]'
