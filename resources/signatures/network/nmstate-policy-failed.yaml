id: nmstate-policy-failed
name: A node network policy cannot be applied
title: A node network policy cannot be applied
quotesError: true
area: network
severity: warning
role: cause
kind: broad
clearedBy: SuccessfullyConfigured
yieldsTo: [any]
explainedBy:
  - causes: [nmstate-failure]
    when: began-no-later
match:
  - in: [resource]
    literal:
      - error reconciling NodeNetworkConfigurationPolicy
      - failed to reconcile NodeNetworkConfigurationPolicy
      - FailedToConfigure
  - in: [resource]
    literal: nodes failed to configure
    pattern: '[1-9]\d*/\d+ nodes failed to configure'
meaning: >-
  A node could not reach the wanted state, and went back to the one that it had. The nodes that had not begun leave
  the policy alone.
remedies:
  - risk: read-only
    text: Each node's enactment has the reason.
    command: oc get nodenetworkconfigurationenactments -o 'custom-columns=NAME:.metadata.name,ERROR:.status.conditions[?(@.type=="Failing")].message'
  - risk: do-not
    text: Delete the policy to undo it. What it has set stays; an interface is removed with the state absent.
examples:
  match:
    - error reconciling NodeNetworkConfigurationPolicy on node worker-1 at desired state apply
