id: service-selects-nothing
name: A Service selects no pod
title: A Service selects no pod
area: network
severity: warning
role: cause
per: [culprit]
check: walk
meaning: >-
  A Service sends traffic only to pods that have every label of its selector. Without any, connections are refused and
  its Routes answer 503.
remedies:
  - risk: read-only
    text: Compare the selector with the labels of the pods.
    command: oc -n {{culpritNamespace}} get pods --show-labels
  - risk: low
    text: >-
      Correct the selector, or deploy the pods that it is meant for. If a GitOps tool or Helm manages the object,
      change it there, or the fix will be undone.
