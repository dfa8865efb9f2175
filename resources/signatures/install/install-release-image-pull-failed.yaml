id: install-release-image-pull-failed
name: The bootstrap host cannot pull the release image
title: The bootstrap host cannot pull the release image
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
      - 'Error: error pulling image'
      - Failed to start Download the OpenShift Release Image
      - Failed to start release-image.service
      - failed to download the release image
meaning: Nothing starts on the bootstrap host without it. The pull secret, the mirror settings or the proxy is wrong.
collect:
  - text: The pull's own error, from the bootstrap host
    command: ssh core@{{node}} sudo journalctl -b -u release-image
examples:
  match:
    - 'release-image-download.sh[1500]: Pull failed. Retrying registry.example.com/release@sha256:0a1b...'
    - 'systemd[1]: Failed to start release-image.service - Download the OpenShift Release Image.'
