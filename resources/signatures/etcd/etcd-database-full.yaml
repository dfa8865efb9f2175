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
    logs: [etcd]
    literal:
      - database space exceeded
      - alarm:NOSPACE
meaning: The database has reached its quota. Until the alarm is cleared the cluster can only read and delete.
remedies:
  - risk: high
    text: Remove what floods it, defragment one member at a time with the leader last, and then disarm the alarm.
    preconditions:
      - text: there is a fresh etcd backup
examples:
  match:
    - 'etcdserver: mvcc: database space exceeded'
