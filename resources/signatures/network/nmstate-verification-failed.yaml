id: nmstate-verification-failed
name: A node's network does not reach the state that a policy wants
title: A node's network does not reach the state that a policy wants
quotesError: true
area: network
severity: warning
role: cause
tags: [nmstate-failure]
clearedBy: SuccessfullyConfigured
match:
  - in: [resource]
    logs: [nmstate-handler]
    literal:
      - 'Verification failure: '
      - NmstateVerificationError
    pattern: 'Verification failure: (?P<error>\S+ desire .*)|NmstateVerificationError'
meaning: >-
  nmstate applied the settings, read them back, found a difference and rolled back. The driver or kernel does not take
  that value, a port has no link, or something else manages the interface.
remedies:
  - risk: read-only
    text: Compare the policy with the interfaces that the node has.
    command: oc get nodenetworkstate {{node}} -o yaml
  - risk: high
    takesDown: node
    text: >-
      Correct that setting in the policy, or leave it out. Every node that it selects applies it, and a mistake on the
      main interface cuts that node off.
    preconditions:
      - text: it is tried first on one worker, through nodeSelector, whose console you have
  - risk: do-not
    text: Delete the policy to undo it. What it has set stays; an interface is removed with the state absent.
examples:
  match:
    - "VerificationError: Verification failure: bond1.interface.mtu desire '9000', current '1500'"
