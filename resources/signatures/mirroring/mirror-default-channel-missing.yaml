id: mirror-default-channel-missing
name: An operator's default channel is left out of the mirrored catalog
title: 'The default channel of {{package ?? an operator}} is left out of the mirrored catalog'
area: mirroring
severity: warning
role: cause
match:
  - logs: [oc-mirror]
    literal:
      - was filtered out, a new default channel must be
      - does not exist in the filtered output
  - logs: [oc-mirror]
    literal: invalid default channel configuration for package
    pattern: for package "(?P<package>[^"]+)"
  - logs: [oc-mirror]
    literal: defaultChannel has been set with
meaning: >-
  A catalog is only valid if each package has its default channel, and the image set configuration selects others.
remedies:
  - risk: low
    text: Set defaultChannel of the package to one of the channels that you mirror, or add the original one.
collect:
  - text: The whole output of the mirroring, its command line and its image set configuration
examples:
  match:
    - 'invalid default channel configuration for package "shop": the default channel "stable" was filtered out, a new default channel must be configured for this package'
