id: workload-lacks-pods
name: A workload's controller does not make the pods that it lacks
title: A workload's controller does not make the pods that it lacks
area: workloads
severity: warning
role: cause
per: [subject]
check: walk
meaning: >-
  No pod of it is failing. Its controller waits, or cannot use a name, before it makes the next pod or starts the next run.
remedies:
  - risk: read-only
    text: Check whether the setting or the object that it waits for is meant to be as it is.
    command: oc -n {{namespace}} describe {{kind}} {{name}}
