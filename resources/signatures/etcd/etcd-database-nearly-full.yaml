id: etcd-database-nearly-full
name: etcd is close to its quota
title: 'etcd is close to its quota (size: {{size ?? not known}}, in use: {{used ?? not known}})'
area: etcd
severity: warning
role: cause
check: etcd-nearly-full
explainedBy:
  - causes: [etcd-database-full]
    because: The database has reached that quota.
match:
  - in: [alert]
    literal:
      - etcdDatabaseQuotaLowSpace
      - etcdBackendQuotaLowSpace
      - etcdExcessiveDatabaseGrowth
meaning: >-
  At the quota all writes stop. If much less is in use than the file's size, defragmenting frees the difference.
remedies:
  - risk: read-only
    text: Find the kind of object that has grown, in etcd_info/object_count.json of a must-gather.
examples:
  match:
    - etcdDatabaseQuotaLowSpace is firing
