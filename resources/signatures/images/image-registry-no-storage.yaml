id: image-registry-no-storage
name: The internal registry has no usable storage
title: The internal registry has no usable storage
area: images
severity: warning
role: cause
match:
  - in: ['*']
    literal:
      - storage backend not configured
      - StorageNotConfigured
      - cannot use ReadWriteOnce access mode with
      - does not contain the necessary access modes
meaning: >-
  On platforms without object storage the registry needs a claim. Several replicas, or rolling updates, need one that
  is ReadWriteMany.
remedies:
  - risk: low
    text: Give configs.imageregistry/cluster a suitable claim.
    command: oc edit configs.imageregistry.operator.openshift.io cluster
  - risk: do-not
    text: Use emptyDir in production. Every image is lost when the pod restarts.
examples:
  match:
    - 'Unable to apply resources: storage backend not configured'
