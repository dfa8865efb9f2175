id: install-release-image-pull-failed
name: A host that is being installed cannot pull the release image
title: A host that is being installed cannot pull the release image
area: install
severity: critical
role: cause
kind: broad
tags: [join-failure]
yieldsTo: [any]
explainedBy:
  - causes: [image-pull-failure]
    when: same-node
match:
  - logs: [release-image, node-image-pull]
    literal:
      - Pull failed. Retrying
      - Failed to start Download the OpenShift Release Image
      - Failed to start release-image.service
      - failed to download the release image
      - Failed to fetch release image; retrying
      - Failed to query release image; retrying
      - Unable to pull OpenShift release image
  - logs: [release-image, node-image-pull]
    literal: 'Error: error pulling image'
    near: 'release-image|bootkube|bootstrap'
meaning: >-
  The installation does not go on without it. The pull secret, the mirror settings, the trust bundle, the proxy or DNS
  is wrong.
collect:
  - text: The pull's own error, from that host
    command: ssh core@{{node}} sudo journalctl -b -u release-image -u node-image-pull
examples:
  match:
    - 'release-image-download.sh[1500]: Pull failed. Retrying registry.example.com/release@sha256:0a1b...'
    - 'systemd[1]: Failed to start release-image.service - Download the OpenShift Release Image.'
