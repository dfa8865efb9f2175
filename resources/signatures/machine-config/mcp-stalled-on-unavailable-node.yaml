id: mcp-stalled-on-unavailable-node
name: A pool waits for an unavailable node
title: A pool waits for {{nodes}}, which {{is/are}} unavailable
area: machine-config
severity: warning
role: symptom
clearedBy: 'Reporting ready|All nodes are updated with'
grace: 30m
explainedBy:
  - causes: [node-down, node-fault, node-update-failure, drain-blocker]
    when: same-node
match:
  - in: [paste]
    literal:
      - is reporting NotReady
      - is reporting Unschedulable
      - is reporting OutOfDisk
      - is reporting NetworkUnavailable
    pattern: 'node (?P<node>[\w.-]+) is reporting (?:NotReady|Unschedulable|OutOfDisk|NetworkUnavailable)'
meaning: A pool updates only so many nodes at once, and one that is down, cordoned or short of disk counts among them.
harmless: For the node that is being updated.
remedies:
  - risk: do-not
    text: Raise maxUnavailable on the master pool. That puts etcd's quorum at risk.
examples:
  match:
    - 'Pool worker: node worker-1: Reporting unready: node worker-1 is reporting Unschedulable'
