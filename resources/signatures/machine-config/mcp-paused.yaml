id: mcp-paused
name: A pool is paused
title: Pool {{pool ?? of nodes}} is paused, so {{effect ?? its nodes are not getting their new config}}
area: machine-config
severity: warning
role: cause
tags: [pool-failure]
per: [pool]
check: pool-paused
match:
  - in: [paste]
    literal: Pool is paused; will not update to
    pattern: 'Pool is paused; will not update to(?: rendered-(?P<pool>[\w.-]+)-[0-9a-f]{32})?'
  - in: [paste]
    literal: is paused and can
    pattern: 'MachineConfigPool ''?(?P<pool>[\w.-]+)''? is paused and can ?not sync'
meaning: >-
  Configs are still rendered for a paused pool, but none is rolled out. Changes pile up, the kubelets fall behind the
  control plane, and through 4.13 a rotated kubelet CA does not reach the nodes.
harmless: During a planned canary rollout, or an upgrade from one even minor version to the next.
remedies:
  - risk: high
    takesDown: pool
    text: Review the pending change, then unpause the pool. Its nodes drain and reboot in turn.
    command: oc patch machineconfigpool {{pool}} --type merge -p '{"spec":{"paused":false}}'
    preconditions:
      - text: the pause is no longer wanted, and there is a maintenance window
      - text: all masters are Ready
        fact: masters-ready
examples:
  match:
    - Pool is paused; will not update to rendered-worker-0f1e2d3c4b5a69788796a5b4c3d2e1f0
