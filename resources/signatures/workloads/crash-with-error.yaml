id: crash-with-error
name: A container ends with an error
title: A container ends with an error
area: workloads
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
  The container gives up with this error at each start, so restarting it will not help. It will come up by itself once
  what the error names is put right.
remedies:
  - risk: read-only
    text: Check that it still ends in the same way.
    command: oc -n {{namespace}} logs {{pod}} -c {{container}} --previous --tail=50
  - risk: low
    text: >-
      Correct the file, setting or address that the error names. If the crashes began with a change to the
      application, undo that change first.
collect:
  - text: The namespace with its logs and settings
    command: oc adm inspect ns/{{namespace}}
    unlessHeld: pod-logs
