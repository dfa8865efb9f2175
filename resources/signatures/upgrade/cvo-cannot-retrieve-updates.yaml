id: cvo-cannot-retrieve-updates
name: The cluster cannot list its available updates
title: The cluster cannot list its available updates
area: upgrade
severity: warning
role: cause
kind: advisory
match:
  - in: [upgrade-gate]
    literal: Unable to retrieve available updates
  - in: [upgrade-gate]
    literal:
      - RemoteFailed
      - VersionNotFound
    near: '(?i)RetrievedUpdates|clusterversion|adm upgrade|available updates'
meaning: >-
  The update service cannot be reached, or the channel does not hold this version. Only the list of updates is
  affected.
harmless: On disconnected clusters and nightly builds.
remedies:
  - risk: read-only
    text: Check the channel and the upstream.
    command: oc adm upgrade
examples:
  match:
    - 'Unable to retrieve available updates: currently reconciling cluster version 4.14.1 not found in the "stable-4.15" channel'
