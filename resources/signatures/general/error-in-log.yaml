id: error-in-log
name: A log repeats an error that began with the failure
title: A log repeats an error that began with the failure
area: general
severity: warning
role: cause
tags: [pod-cause]
per: [says]
check: walk
explainedBy:
  - causes: [etcd-failure, control-plane-failure]
    when: began-no-later
    because: Controllers exit when they cannot renew their lease.
    ifText: '(?i)leader ?election lost|renew lease|etcdserver:'
meaning: >-
  The log did not have this error before the failure, and has repeated it since. It matches no known failure.
remedies:
  - risk: read-only
    text: Read the lines around the error, check what it names, and find out what changed there at that time.
