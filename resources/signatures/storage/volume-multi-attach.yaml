id: volume-multi-attach
name: A volume is still attached to another node
title: Volume {{volume}} is still attached to another node
area: storage
severity: warning
role: cause
tags: [storage-failure, pod-cause]
clearedBy: 'AttachVolume\.Attach succeeded|Started container'
explainedBy:
  - causes: [node-down]
    when: began-no-later
match:
  - in: [event]
    literal: Multi-Attach error for volume
    pattern: 'Multi-Attach error for volume "(?P<volume>[^"]+)".*'
meaning: >-
  A ReadWriteOnce volume serves one node at a time. The old pod still runs, as in a rolling update, or its node was
  lost before it let go.
harmless: For some minutes after a pod moves.
remedies:
  - risk: read-only
    text: See who holds it.
    command: oc get volumeattachments | grep -F {{volume}}
  - risk: low
    text: If a Deployment owns the pod, give it the Recreate strategy.
  - risk: do-not
    text: Detach it by force while the old node is powered on. That can corrupt its data.
examples:
  match:
    - Multi-Attach error for volume "pvc-0a1b" Volume is already exclusively attached to one node and can't be attached to another
