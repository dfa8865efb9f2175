id: nmstate-policy-selects-nothing
name: A node network policy selects no node
title: A node network policy selects no node
area: network
severity: warning
role: cause
match:
  - in: [resource]
    literal: Policy does not match any node
meaning: No node that runs the nmstate handler has all the labels of its nodeSelector, so nothing was applied.
remedies:
  - risk: read-only
    text: Compare the selector with the labels.
    command: oc get nodes --show-labels
examples:
  match:
    - 'NoMatchingNode: Policy does not match any node'
