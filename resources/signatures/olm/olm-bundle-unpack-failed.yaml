id: olm-bundle-unpack-failed
name: An operator's bundle cannot be unpacked
title: An operator's bundle cannot be unpacked
area: olm
severity: warning
role: cause
explainedBy:
  - causes: [image-pull-failure]
    when: began-no-later
match:
  - in: [resource]
    literal:
      - undle unpacking failed
      - BundleUnpackFailed
meaning: >-
  The job that reads the bundle ran out of time, usually because its image cannot be pulled. OLM does not try again by
  itself.
remedies:
  - risk: low
    text: >-
      Make the image pullable, then delete the failed job and the ConfigMap of the same name in the catalog's
      namespace.
examples:
  match:
    - 'bundle unpacking failed. Reason: DeadlineExceeded, and Message: Job was active longer than specified deadline'
