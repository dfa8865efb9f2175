id: layering-push-failed
name: A pool's custom OS image cannot be pushed
title: A pool's custom OS image cannot be pushed
quotesError: true
area: machine-config
severity: warning
role: cause
tags: [pool-failure, layered-build-failure, push-failure]
match:
  - in: [alert]
    literal: OCLImagePushFailed
  - in: [pod]
    logs: [image-build]
    literal: pushing image
    pattern: 'Error: pushing image '
    near: '(?i)machine-?os-?(?:build|config)|machine-config|build-(?:worker|master)|image-build|rpm-ostree|ostree container commit'
meaning: >-
  The image was built, but the registry of renderedImagePushSpec does not take it. The push secret has expired or may
  not write there, or the registry is full or not trusted.
remedies:
  - risk: high
    takesDown: pool
    text: >-
      Put credentials that may write to that repository into the push secret, and build again. A successful build is
      rolled out, and reboots the pool.
examples:
  match:
    - OCLImagePushFailed is firing
