id: mirror-archive-out-of-order
name: An image set is published out of its order
title: An image set is published out of its order
area: mirroring
severity: warning
role: cause
match:
  - logs: [oc-mirror]
    literal:
      - invalid mirror sequence order
      - expecting imageset with prefix mirror_seq
meaning: >-
  With oc-mirror v1 each archive holds only what is new since the one before, and the target remembers the last that
  it got. One was skipped, or the metadata of either side was lost.
remedies:
  - risk: low
    text: >-
      Publish the missing archives in order, or make a full set with fresh metadata and publish it under a new
      namespace of the registry.
  - risk: do-not
    text: Skip the metadata check while pruning is on. Images that clusters use can be deleted from the mirror.
collect:
  - text: The whole output of the mirroring, its command line and its image set configuration
examples:
  match:
    - 'error: invalid mirror sequence order, want 2, got 4'
