id: mirror-version-range-invalid
name: The chosen versions of an operator do not make a valid channel
title: The chosen versions of an operator do not make a valid channel
area: mirroring
severity: warning
role: cause
match:
  - logs: [oc-mirror]
    literal:
      - that results in an empty channel
      - multiple channel heads found
      - leads to invalidating channel
meaning: >-
  minVersion and maxVersion select no version of that channel, or cut its chain of upgrades so that it has several
  ends.
remedies:
  - risk: low
    text: >-
      Compare the range with the versions in the catalog. Leave maxVersion out, or widen the range until the versions
      connect.
collect:
  - text: The whole output of the mirroring, its command line and its image set configuration
examples:
  match:
    - package "shop" channel "stable" has version range ">=9.0.0" that results in an empty channel
