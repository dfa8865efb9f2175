id: mco-pool-degraded-gate
name: A degraded pool blocks upgrades
title: Minor upgrades are blocked, because a pool is degraded
area: machine-config
severity: warning
role: symptom
grace: 10m
explainedBy:
  - causes: [pool-failure, mcc-render-degraded, node-update-failure]
    because: The operator blocks upgrades while any pool is degraded.
match:
  - in: [cluster-version]
    literal:
      - machine config pool is degraded
      - machine config pools are degraded
meaning: The machine-config operator lifts the block once every pool is sound.
remedies:
  - risk: do-not
    text: Force the upgrade past this block.
examples:
  match:
    - One or more machine config pools are degraded, please see `oc get mcp` for further details
