id: config-key-missing
name: A Secret or ConfigMap lacks a key that a pod needs
title: A Secret or ConfigMap lacks a key that a pod needs
area: workloads
severity: warning
role: cause
tags: [pod-cause]
per: [culprit]
check: walk
meaning: The kubelet does not start a container until every key that it names is there. It tries again by itself.
remedies:
  - risk: read-only
    text: List the keys.
    command: oc -n {{culpritNamespace}} describe {{culpritKind}} {{culpritName}}
  - risk: low
    text: >-
      Add the key {{key}}, or correct its name in the workload. If a GitOps tool or Helm manages the object, change it
      there, or the fix will be undone.
