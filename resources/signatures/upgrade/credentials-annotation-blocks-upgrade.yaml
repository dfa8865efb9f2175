id: credentials-annotation-blocks-upgrade
name: Manually managed cloud credentials block the next minor upgrade
title: Manually managed cloud credentials block the next minor upgrade
area: upgrade
severity: warning
role: cause
kind: advisory
tags: [upgrade-blocker]
match:
  - in: [upgrade-gate, cluster-version]
    literal:
      - MissingUpgradeableAnnotation
      - cloudcredential.openshift.io/upgradeable-to
meaning: >-
  In manual mode the administrator must provide the next release's credentials, and then say so with an annotation.
remedies:
  - risk: high
    takesDown: masters
    text: Set the upgradeable-to annotation on cloudcredential/cluster. An upgrade that was requested then starts.
    preconditions:
      - text: the next release's credentials are in place
examples:
  match:
    - Upgradeable annotation cloudcredential.openshift.io/upgradeable-to on cloudcredential.operator.openshift.io/cluster object needs updating before upgrade.
