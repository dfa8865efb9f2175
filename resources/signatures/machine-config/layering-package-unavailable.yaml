id: layering-package-unavailable
name: A package for a custom OS image cannot be found
title: A package for a custom OS image cannot be found
quotesError: true
area: machine-config
severity: warning
role: cause
tags: [pool-failure, layered-build-failure]
match:
  - in: [pod]
    logs: [image-build]
    literal:
      - Unable to find a match
      - There are no enabled repositories
    near: '(?i)machine-?os-?(?:build|config)|machine-config|build-(?:worker|master)|image-build|rpm-ostree|ostree container commit'
meaning: >-
  The OS image has no repositories of its own. RHEL's need the entitlement, and others a file in /etc/yum.repos.d.
remedies:
  - risk: high
    takesDown: pool
    text: >-
      Copy the secret etc-pki-entitlement into openshift-machine-config-operator, or add the repository, and check the
      name of the package. A successful build is rolled out, and reboots the pool.
examples:
  match:
    - 'machine-os-builder: Error: Unable to find a match: tree'
