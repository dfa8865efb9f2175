id: install-manifest-rejected
name: The bootstrap host cannot use one of the manifests
title: The bootstrap host cannot use one of the manifests
quotesError: true
area: install
severity: critical
role: cause
tags: [join-failure]
match:
  - logs: [bootkube]
    literal:
      - error parsing manifests
      - error running MCC[BOOTSTRAP]
      - error rendering bootstrap manifests
meaning: A manifest that was added to the installation is malformed, or cannot be rendered with the others.
remedies:
  - risk: low
    text: Correct the manifest, and create the Ignition configs again in a new directory.
examples:
  match:
    - 'error running MCC[BOOTSTRAP]: error parsing manifests: 99-worker-ntp.yaml: yaml: line 9'
