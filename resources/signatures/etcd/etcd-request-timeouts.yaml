id: etcd-request-timeouts
name: Requests to etcd time out
title: Requests to etcd time out
area: etcd
severity: warning
role: symptom
grace: 10m
explainedBy:
  - causes: [etcd-failure, node-down]
    when: began-no-later
match:
  - in: ['*']
    literal:
      - 'etcdserver: request timed out'
      - 'etcdserver: leader changed'
      - 'etcdserver: no leader'
      - 'etcdserver: too many requests'
meaning: etcd could not commit in time, because of slow disks, the network between the masters, or a lost majority.
harmless: In a short burst when a master reboots.
remedies:
  - risk: do-not
    text: Restore a backup as a first step. That loses every later write.
examples:
  match:
    - 'Error from server: etcdserver: request timed out'
