id: etcd-quorum-not-fault-tolerant
name: etcd cannot afford to lose a member
title: etcd cannot afford to lose a member
area: etcd
severity: warning
role: symptom
grace: 15m
explainedBy:
  - causes: [etcd-member-unhealthy, node-down]
    when: began-no-later
match:
  - in: [operator]
    literal:
      - which is not fault tolerant
      - due to insufficient quorum
  - in: [operator]
    literal: are required, but only
    pattern: nodes are required, but only
meaning: The operator holds back its changes until three members are healthy.
remedies:
  - risk: do-not
    text: Override the check, or reboot a master.
examples:
  match:
    - etcd cluster has quorum of 2 and 2 healthy members which is not fault tolerant
