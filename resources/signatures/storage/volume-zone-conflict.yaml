id: volume-zone-conflict
name: A pod's volume is where no usable node is
title: A pod's volume is where no usable node is
area: storage
severity: warning
role: cause
tags: [storage-failure, scheduling-failure]
clearedBy: 'Successfully assigned'
explainedBy:
  - causes: [node-down]
    when: began-no-later
match:
  - in: [pod, event, operator]
    literal:
      - had volume node affinity conflict
      - didn't match PersistentVolume's node affinity
    unless: 'were unschedulable'
meaning: The volume is tied to one zone or host, which has no node that can take the pod.
remedies:
  - risk: low
    text: Bring back or add a node there.
examples:
  match:
    - '0/6 nodes are available: 3 node(s) had volume node affinity conflict.'
