id: olm-blocks-cluster-upgrade
name: An OLM operator blocks the next minor upgrade
title: An OLM operator blocks the next minor upgrade
area: upgrade
severity: warning
role: cause
kind: advisory
tags: [upgrade-blocker]
match:
  - in: [upgrade-gate, cluster-version]
    literal:
      - IncompatibleOperatorsInstalled
      - ClusterServiceVersions blocking
meaning: The OLM operator declares the present release as the last that it supports.
remedies:
  - risk: low
    takesDown: nothing
    text: Upgrade the OLM operators that the message names first.
examples:
  match:
    - 'ClusterServiceVersions blocking cluster upgrade: shop/shop.v1.2.0 is incompatible with OpenShift minor versions greater than 4.14'
