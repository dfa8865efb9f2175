id: node-fails-its-pods
name: One node fails its pods
title: One node fails its pods
area: nodes
severity: warning
role: cause
tags: [node-fault]
per: [node]
check: walk
meaning: >-
  The node reports Ready, but pods of several kinds fail on it while their like on other nodes work. The fault lies
  with the node: its network, its disk or its container runtime.
remedies:
  - risk: read-only
    text: Read its journal around the time when the pods began to fail.
    command: oc adm node-logs {{node}} --since=-2h
  - risk: low
    takesDown: nothing
    text: Keep new pods off the node while you look.
    command: oc adm cordon {{node}}
  - risk: high
    takesDown: node
    text: >-
      Drain the node, so that its pods start elsewhere, and reboot it. Collect its data first, since a reboot removes
      the traces.
    preconditions:
      - text: the other nodes have room for its pods
collect:
  - text: A sosreport of the node, made in toolbox
    command: oc debug node/{{node}}
