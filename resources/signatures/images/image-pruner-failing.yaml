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
    text: Find the job that failed.
    command: oc -n openshift-image-registry get jobs -l created-by=image-pruner
  - risk: read-only
    text: Read its log.
    command: oc -n openshift-image-registry logs job/{{job}} --tail=30
examples:
  match:
    - 'ImagePrunerDegraded: Job has reached the specified backoff limit'
