id: nodes-cordoned
name: The only nodes that a pod may use are cordoned
title: The only nodes that a pod may use are cordoned
area: nodes
severity: warning
role: cause
tags: [scheduling-failure]
per: [culprit]
check: walk
meaning: No update is draining them, so someone cordoned them by hand, most likely for maintenance.
remedies:
  - risk: high
    takesDown: pool
    text: Find out why the node was cordoned. If that work is done, open it again. A rollout that the cordon blocked then goes on.
    command: oc adm uncordon {{withheld}}
