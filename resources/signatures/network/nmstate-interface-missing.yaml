id: nmstate-interface-missing
name: A node network policy names an interface that the node lacks
title: 'A node network policy names {{interface ?? an interface}}, which the node lacks'
area: network
severity: warning
role: cause
tags: [nmstate-failure]
clearedBy: SuccessfullyConfigured
match:
  - in: [resource]
    logs: [nmstate-handler]
    literal: 'Ethernet interface '
    pattern: 'Ethernet interface (?P<interface>\S+) does not exist'
  - in: [resource]
    logs: [nmstate-handler]
    literal: Failed to find unknown type interface
    pattern: 'Failed to find unknown type interface (?P<interface>\S+)'
  - in: [resource]
    logs: [nmstate-handler]
    literal: No suitable device found for this connection
    near: '(?i)nmstate|NodeNetwork|\bnnc[pe]\b'
meaning: >-
  Interface names differ between hardware models, and can change with the OS. A policy goes to every node unless it
  has a selector.
remedies:
  - risk: read-only
    text: Compare the policy with the interfaces that the node has.
    command: oc get nodenetworkstate {{node}} -o yaml
  - risk: high
    takesDown: node
    text: >-
      Correct the name, or give each kind of hardware a policy with its own nodeSelector. Every node that it selects
      applies it, and a mistake on the main interface cuts that node off.
    preconditions:
      - text: it is tried first on one worker, through nodeSelector, whose console you have
examples:
  match:
    - 'InvalidArgument: Ethernet interface ens4 does not exists'
