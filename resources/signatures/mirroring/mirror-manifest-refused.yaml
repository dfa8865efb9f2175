id: mirror-manifest-refused
name: The target registry does not take an image in its original format
title: The target registry does not take an image in its original format
area: mirroring
severity: warning
role: cause
tags: [push-failure]
match:
  - logs: [oc-mirror]
    literal:
      - but we cannot modify it
      - we cannot try conversions
  - logs: [oc-mirror]
    literal:
      - manifest invalid
      - MANIFEST_INVALID
    near: '(?i)mirror|push|upload|writing manifest'
meaning: >-
  A mirrored image must keep its digest, so it cannot be converted. The registry refuses its media type, as older ones
  do with OCI images, or a list of which it lacks some entries.
remedies:
  - risk: low
    text: >-
      Allow OCI and Docker v2 manifests in the registry or move to a version that does, and mirror all architectures
      of the image.
  - risk: do-not
    text: Convert the image while copying it. Its digest would change, and the cluster pulls by digest.
collect:
  - text: The whole output of the mirroring, its command line and its image set configuration
examples:
  match:
    - 'writing manifest: uploading manifest sha256:0a1b to mirror.example.com/ocp/release: manifest invalid'
