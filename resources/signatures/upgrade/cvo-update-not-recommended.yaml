id: cvo-update-not-recommended
name: The requested release is not offered or not recommended
title: The requested release is not offered or not recommended
area: upgrade
severity: warning
role: cause
kind: advisory
tags: [upgrade-blocker]
explainedBy:
  - causes: [network-sdn-blocks-upgrade, cvo-admin-ack-required]
    when: began-no-later
match:
  - in: [cluster-version]
    literal:
      - is not one of the available updates
      - is not one of the recommended updates
      - is not recommended for this cluster
      - only z-stream rollbacks
      - does not support rollbacks
      - only supports updates to
meaning: >-
  The channel has no direct path to it, it has a known risk for this cluster, or it is older than the running release.
remedies:
  - risk: read-only
    text: List the paths and their risks.
    command: oc adm upgrade --include-not-recommended
  - risk: do-not
    text: Force it. Going back, or skipping a minor version, is not supported.
examples:
  match:
    - 'the update 4.15.9 is not one of the available updates: 4.14.20'
