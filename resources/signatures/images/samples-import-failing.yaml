id: samples-import-failing
name: The sample image streams cannot be imported
title: The sample image streams cannot be imported
area: images
severity: warning
role: cause
kind: advisory
explainedBy:
  - causes: [setting-causes-error, error-in-log]
    when: same-operator
match:
  - in: [operator]
    literal:
      - FailedImageImports
      - Samples installed at
    pattern: 'FailedImageImports|with image import failures.*'
meaning: The samples operator cannot reach the registries of its image streams, as on a disconnected cluster.
remedies:
  - risk: low
    text: Mirror the samples, or list the unwanted ones in skippedImagestreams.
examples:
  match:
    - 'Samples installed at 4.14.9, with image import failures for these imagestreams: ruby'
