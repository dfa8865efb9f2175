id: nmstate-state-invalid
name: nmstate refuses the wanted state
title: nmstate refuses the wanted state
quotesError: true
area: network
severity: warning
role: cause
tags: [nmstate-failure]
clearedBy: SuccessfullyConfigured
yieldsTo: [any, install-network-config-invalid]
match:
  - in: [resource]
    logs: [nmstate-handler]
    literal:
      - 'InvalidArgument: '
      - 'NotSupportedError: '
      - 'NotImplementedError: '
      - NmstateValueError
      - 'DependencyError: '
    pattern: '(?:InvalidArgument|NotSupportedError|NotImplementedError|NmstateValueError|DependencyError): (?P<error>[^\n]*)'
    near: '(?i)nmstate|NodeNetwork|\bnnc[pe]\b'
  - in: [resource]
    logs: [nmstate-handler]
    literal:
      - is overbooked by two controller
      - The next hop interface of desired Route
      - is bigger than maximum allowed MTU
    unless: 'InvalidArgument: '
meaning: >-
  The state has a key that this version does not know, or settings that contradict each other or the host. It was not
  applied.
remedies:
  - risk: high
    takesDown: node
    text: >-
      Correct the policy. Every node that it selects applies it, and a mistake on the main interface cuts that node
      off.
    preconditions:
      - text: it is tried first on one worker, through nodeSelector, whose console you have
examples:
  match:
    - 'NmstateError: InvalidArgument: Port ens4 is overbooked by two controller: br1, bond1'
