id: mirror-archive-incomplete
name: The archive or cache lacks what is to be mirrored
title: The archive or cache lacks what is to be mirrored
area: mirroring
severity: warning
role: cause
tags: [push-failure]
match:
  - logs: [oc-mirror]
    literal:
      - no tar archives matching
      - could not find release images (from disk cache)
      - unable to find graph image in local cache
  - logs: [oc-mirror]
    literal: localhost:55000
    pattern: 'in localhost:55000/\S+ (?:manifest|name) unknown'
meaning: >-
  oc-mirror v2 unpacks the archives into a cache, which it serves on localhost:55000. Later archives hold only what is
  new, so one that was skipped, a cleared cache or a changed configuration leaves gaps.
remedies:
  - risk: low
    text: >-
      Use the same image set configuration on both sides, and point --from at the folder with all archives. If some
      are lost, make a full one with --since set to a date before the first run.
collect:
  - text: The whole output of the mirroring, its command line and its image set configuration
examples:
  match:
    - 'reading manifest 4.16.1-x86_64 in localhost:55000/openshift/release-images: manifest unknown'
