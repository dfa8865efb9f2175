id: ignition-version-mismatch
name: A boot image cannot read the Ignition version that it is given
title: A boot image cannot read the Ignition version that it is given
area: machine-config
severity: critical
role: cause
tags: [join-failure]
match:
  - logs: [ignition, machine-config-server]
    literal: unsupported Ignition version in Accept header
  - logs: [ignition, machine-config-server]
    literal:
      - failed to fetch config
      - failed to acquire config
    pattern: 'failed to (?:fetch|acquire) config: (?:unsupported config version|invalid config version)'
meaning: The boot image and the user data are of different generations. Ignition changed from spec 2 to spec 3 in 4.6.
remedies:
  - risk: low
    text: Use the boot image and the user data of the cluster's present release for new machines.
examples:
  match:
    - 'failed to fetch config: unsupported config version'
