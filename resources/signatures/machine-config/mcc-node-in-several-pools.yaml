id: mcc-node-in-several-pools
name: A node matches more than one pool
title: '{{nodes ?? A node}} {{matches/match}} more than one pool'
area: machine-config
severity: warning
role: cause
tags: [pool-failure]
while: [line-repeats]
match:
  - logs: [machine-config-controller]
    literal:
      - custom roles, cannot proceed
      - has both master role and custom role
    pattern: 'node (?P<node>[\w.-]+) (?:belongs to \d+ custom roles|has both master role and custom role \S+)'
  - in: [paste]
    literal: Found master node that matches selector for custom pool
  - in: [alert]
    literal: MCCPoolAlert
meaning: >-
  A node can be in one custom pool at most, and a master in none. The controller leaves such a node without updates,
  or keeps a master in the master pool.
remedies:
  - risk: high
    takesDown: node
    text: Remove the extra role label. If the node's config changes as a result, it drains and reboots.
examples:
  match:
    - 'can''t get pool for node "worker-1": node worker-1 belongs to 2 custom roles, cannot proceed with this Node'
