id: install-host-cannot-fetch-images
name: A host that is to be installed cannot fetch the images
title: A host that is to be installed cannot fetch the images
area: install
severity: critical
role: cause
kind: broad
tags: [join-failure]
clearedBy: 'Cluster is ready for install|Cluster installation in progress|Host is ready to be installed|Updated status of the cluster to (?:ready|preparing|installing)'
explainedBy:
  - causes: [image-pull-failure]
    when: began-no-later
match:
  - in: [resource]
    logs: [openshift-install]
    literal: Failed to fetch container images needed for installation
meaning: >-
  Before it writes the disk, each host pulls a few images of the release. The registry or mirror cannot be reached, is
  not trusted, refuses the pull secret or lacks them.
remedies:
  - risk: read-only
    text: Find the registry's answer in the agent's journal.
    command: ssh core@{{node}} sudo journalctl -b TAG=agent
  - risk: low
    text: >-
      Check imageDigestSources, additionalTrustBundle, the proxy and the mirror's entry in the pull secret, and make
      the image again.
examples:
  match:
    - Failed to fetch container images needed for installation from mirror.example.com/release@sha256:0a1b.
