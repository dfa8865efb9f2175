id: feature-set-blocks-upgrade
name: A preview feature set rules out minor upgrades
title: A preview feature set rules out minor upgrades
area: upgrade
severity: warning
role: cause
kind: advisory
tags: [upgrade-blocker]
match:
  - in: [upgrade-gate, cluster-version]
    literal: 'FeatureGatesUpgradeable:'
    pattern: 'FeatureGatesUpgradeable: "\w+" does not allow updates'
meaning: TechPreviewNoUpgrade and CustomNoUpgrade cannot be undone. A later release needs a new cluster.
examples:
  match:
    - 'FeatureGatesUpgradeable: "TechPreviewNoUpgrade" does not allow updates'
