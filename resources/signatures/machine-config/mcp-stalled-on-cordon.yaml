id: mcp-stalled-on-cordon
name: A cordoned node stalls its pool
title: Pool {{pool}} does not go on, because {{nodes}} {{is/are}} cordoned
area: machine-config
severity: warning
role: cause
tags: [pool-failure]
grace: 20m
per: [pool]
check: cordon-stalls-pool
meaning: >-
  A cordoned node counts as unavailable. No node is updating, so the pool's allowance is probably used up by a cordon
  that the operator did not set.
remedies:
  - risk: high
    takesDown: pool
    text: Uncordon the node. The pool then drains and reboots its next node.
    command: oc adm uncordon {{node}}
    preconditions:
      - text: whoever cordoned it no longer needs that
  - risk: do-not
    text: Raise maxUnavailable on the master pool. That puts etcd's quorum at risk.
