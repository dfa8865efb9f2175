id: mirror-release-not-found
name: The release to mirror is not in its channel
title: The release to mirror is not in its channel
area: mirroring
severity: warning
role: cause
yieldsTo: [any]
match:
  - logs: [oc-mirror]
    literal:
      - no release images found
      - No upgrade path for
  - logs: [oc-mirror]
    literal: 'not found in the '
    pattern: '(?:current|requested) version (?P<release>\d\S+) not found in the "[\w.-]+" channel'
meaning: >-
  The update service does not list that version in that channel for this architecture, or could not be reached. A
  release enters the stable channel some time after the fast one.
remedies:
  - risk: low
    text: >-
      Check the channel's name, minVersion, maxVersion and architectures in the image set configuration, and that the
      host reaches the update service.
collect:
  - text: The whole output of the mirroring, its command line and its image set configuration
examples:
  match:
    - '[GetReleaseReferenceImages] no release images found'
