id: mirror-some-images-failed
name: Some images were not mirrored
title: Some images were not mirrored
area: mirroring
severity: warning
role: cause
kind: broad
yieldsTo: [any]
explainedBy:
  - causes: [push-failure, image-pull-failure, outside-failure, node-disk-full, mirror-image-signature-missing]
    when: began-no-later
match:
  - logs: [oc-mirror]
    literal:
      - some errors occurred during the mirroring
      - one or more errors occurred while uploading images
      - error mirroring image
meaning: The mirror is incomplete, and an installation or upgrade from it can stop at the first missing image.
remedies:
  - risk: low
    text: >-
      Deal with the errors, which oc-mirror v2 lists in a file under working-dir/logs, and run the same command again.
      It copies only what is missing.
  - risk: do-not
    text: Install or upgrade from this mirror before a run has ended without errors.
collect:
  - text: The whole output of the mirroring, its command line and its image set configuration
examples:
  match:
    - '[Worker] some errors occurred during the mirroring.'
