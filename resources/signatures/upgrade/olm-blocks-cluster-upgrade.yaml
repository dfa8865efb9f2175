id: olm-blocks-cluster-upgrade
name: An add-on operator blocks the next minor upgrade
title: An add-on operator blocks the next minor upgrade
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
meaning: The add-on declares the present release as the last that it supports.
remedies:
  - risk: low
    takesDown: nothing
    text: Upgrade the add-ons that the message names first.
examples:
  match:
    - 'ClusterServiceVersions blocking cluster upgrade: shop/shop.v1.2.0 is incompatible with OpenShift minor versions greater than 4.14'
