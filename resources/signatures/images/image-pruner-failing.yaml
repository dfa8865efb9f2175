id: image-pruner-failing
name: The image pruner's job fails
title: The image pruner's job fails
area: images
severity: warning
role: cause
match:
  - in: [operator]
    literal:
      - ImagePrunerDegraded
      - ImagePrunerJobFailed
meaning: >-
  The operator is degraded until a run succeeds. The job usually fails on an invalid image reference, or because the
  registry is unreachable or removed.
remedies:
  - risk: read-only
    text: Read the failed job's log.
    command: oc -n openshift-image-registry logs -l created-by=image-pruner --tail=30
examples:
  match:
    - 'ImagePrunerDegraded: Job has reached the specified backoff limit'
