id: pvc-unbound
name: A pod's claim has no volume
title: A claim of {{subjects ?? a pod}} has no volume
area: storage
severity: warning
role: cause
kind: broad
tags: [storage-failure, scheduling-failure]
clearedBy: 'Successfully assigned|Successfully provisioned'
explainedBy:
  - causes: [volume-provisioning-failed]
    when: same-namespace
match:
  - in: [pod, event, operator]
    literal:
      - unbound immediate PersistentVolumeClaims
      - didn't find available persistent volumes to bind
meaning: No storage class or provisioner serves the claim, and no existing volume fits it.
remedies:
  - risk: read-only
    text: Read the claims' events.
    command: oc -n {{namespace}} describe pvc
  - risk: do-not
    text: Delete a claim that has ever been bound. Its data may be deleted with it.
examples:
  match:
    - '0/6 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
