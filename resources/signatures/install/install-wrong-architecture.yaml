id: install-wrong-architecture
name: The release is for another architecture than the hosts
title: The release is for another architecture than the hosts
area: install
severity: critical
role: cause
tags: [join-failure]
match:
  - logs: [openshift-install, bootkube, release-image]
    literal:
      - does not match host arch
      - unsupported release image architecture
meaning: An installer is tied to the release of one architecture, unless it is the multi-architecture one.
remedies:
  - risk: low
    text: Use the installer for the hosts' architecture, and name the same one in install-config.yaml.
examples:
  match:
    - 'ERROR: release image arch amd64 does not match host arch arm64'
