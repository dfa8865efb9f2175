id: drain-pod-stuck-terminating
name: A pod that does not terminate blocks a drain
title: '{{pods ?? A pod}} {{does/do}} not finish terminating, which blocks a drain'
area: machine-config
severity: critical
role: cause
tags: [drain-blocker]
while: [node-draining]
clearedBy: 'operation successful; applying|[Dd]rain complete|Successful drain'
grace: 20m
noGraceWhile: [node-update-failing]
match:
  - in: [node-update]
    logs: [machine-config-controller, machine-config-daemon]
    literal: error when waiting for pod
    pattern: 'error when waiting for pod "(?P<pod>[\w.-]+)"(?: in namespace "(?P<namespace>[\w-]+)")? (?:to )?terminat.*'
meaning: >-
  The eviction was accepted, but the pod is still there. A finalizer, a volume that will not unmount or a long grace
  period holds it.
harmless: Until the pod's own grace period is over.
remedies:
  - risk: read-only
    text: Look at the pod's finalizers and events.
    command: oc -n {{namespace}} describe pod {{pod}}
  - risk: do-not
    text: Force-delete a stateful pod whose containers may still run. Two copies could write to one volume.
examples:
  match:
    - 'error when waiting for pod "db-0" in namespace "shop" to terminate: global timeout reached: 1m30s'
    - 'error when waiting for pod "db-0" terminating: global timeout reached: 1m30s'
