id: mcd-bootstrap-config-differs
name: The daemon finds that the installer's config and the cluster's differ
title: The installer's config and the cluster's differ in their {{parts ?? contents}}
area: machine-config
severity: critical
role: cause
tags: [node-update-failure]
while: [node-update-failing]
clearedBy: 'In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
check: saved-bootstrap-difference
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: bootstrap generated MC
    pattern: 'bootstrap generated MC (?P<config>rendered-[\w-]+) .*not match'
meaning: >-
  The bootstrap host and the cluster rendered different configs from what should be the same input. The daemon has
  saved the difference on the node.
remedies:
  - risk: high
    takesDown: nothing
    text: Correct the input that differs, and install again.
    preconditions:
      - text: the installation has never completed
        fact: install-unfinished
collect:
  - text: The difference, which may hold secrets and must be sent securely
    command: oc debug node/{{node}} -- chroot /host cat /etc/machine-config-daemon/bootstrapconfigdiff
    unlessHeld: bootstrap-diff
examples:
  match:
    - bootstrap generated MC rendered-master-0f1e and in-cluster generated MC rendered-master-9a8b for this node do not match.
