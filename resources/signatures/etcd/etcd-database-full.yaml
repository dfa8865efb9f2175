id: etcd-database-full
name: etcd is full and refuses writes
title: etcd is full and refuses writes
area: etcd
severity: critical
role: cause
tags: [etcd-failure]
check: etcd-out-of-space
match:
  - in: ['*']
    logs: [etcd, etcd-member]
    literal:
      - database space exceeded
      - alarm:NOSPACE
meaning: The database has reached its quota. Until the alarm is cleared the cluster can only read and delete.
remedies:
  - risk: high
    takesDown: masters
    text: >-
      Stop what floods it, and delete those objects. Compact the history to the present revision, without which no
      space is freed. Then defragment one member at a time with the leader last, wait for each to answer again, and
      disarm the alarm.
    preconditions:
      - text: there is a fresh etcd backup
examples:
  match:
    - 'etcdserver: mvcc: database space exceeded'
