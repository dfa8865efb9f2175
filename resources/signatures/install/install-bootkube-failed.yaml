id: install-bootkube-failed
name: The bootstrap script keeps failing
title: The bootstrap script keeps failing
area: install
severity: critical
role: cause
kind: broad
tags: [join-failure]
clearedBy: 'bootkube\.service complete'
yieldsTo: [any]
explainedBy:
  - causes: [join-failure, outside-failure, etcd-failure]
    when: same-node
  - causes: [etcd-failure, node-fault]
    ifText: etcdctl failed|error while checking pod status
    because: The script waits for etcd and the pods on the masters.
match:
  - logs: [bootkube]
    literal:
      - 'bootkube.service: Failed with result'
      - error while checking pod status
      - etcdctl failed. Retrying
meaning: >-
  The script starts again after each failure. The lines before the first one say which step fails; while it waits for
  pods or etcd, the fault is on the masters.
collect:
  - text: The logs of the bootstrap host and the masters, which may hold secrets and must be sent securely
    command: openshift-install gather bootstrap
    unlessHeld: journals
examples:
  match:
    - "systemd[1]: bootkube.service: Failed with result 'exit-code'."
