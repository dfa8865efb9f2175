id: cvo-overrides-set
name: Overrides leave part of the platform unmanaged
title: Overrides leave {{component ?? part of the platform}} unmanaged, which blocks upgrades
area: upgrade
severity: warning
role: cause
tags: [upgrade-blocker]
check: overrides-set
match:
  - in: [upgrade-gate, cluster-version]
    literal:
      - cluster version overrides prevents upgrades
      - ClusterVersionOverridesSet
meaning: The cluster-version operator no longer looks after what spec.overrides lists.
remedies:
  - risk: high
    takesDown: masters
    text: Remove the overrides. Every manual change that they protected is undone at once.
    preconditions:
      - text: it is known why they were set
examples:
  match:
    - Disabling ownership via cluster version overrides prevents upgrades. Please remove overrides before continuing.
