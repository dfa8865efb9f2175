id: image-pull-failing
name: A pod cannot pull its image
title: '{{subjects ?? A pod}} cannot pull {{its/their}} image'
area: images
severity: warning
role: cause
kind: broad
tags: [pod-failure]
clearedBy: 'Successfully pulled image'
yieldsTo: [any]
explainedBy:
  - causes: [image-pull-failure, image-wrong-architecture, proxy-unreachable]
    when: same-pod
match:
  - in: [pod, event]
    literal:
      - ImagePullBackOff
      - ErrImagePull
      - Failed to pull image
      - InvalidImageName
meaning: The kubelet retries with growing pauses. The pod's first failed pull has the registry's answer.
remedies:
  - risk: read-only
    text: Find the first failed pull among the pod's events, which has the registry's answer.
    command: oc -n {{namespace}} describe pod {{pod}}
examples:
  match:
    - 'ImagePullBackOff: Back-off pulling image "registry.example.com/app:1"'
