id: cvo-upgradeable-false
name: A precondition refuses the requested upgrade
title: A precondition refuses the requested upgrade
quotesError: true
area: upgrade
severity: warning
role: cause
kind: advisory
yieldsTo: [any]
explainedBy:
  - causes: [upgrade-blocker]
    because: An operator has declared the cluster not upgradeable.
match:
  - in: [cluster-version]
    literal: Precondition
    pattern: 'Precondition "\w+" failed because of.*'
meaning: The upgrade has not begun, and the cluster runs on as before.
remedies:
  - risk: low
    takesDown: nothing
    text: Withdraw the request until the reason is dealt with.
    command: oc adm upgrade --clear
    preconditions:
      - text: the upgrade has not been accepted yet
  - risk: do-not
    text: Force it. That also skips the check of the release's signature.
examples:
  match:
    - 'Precondition "ClusterVersionUpgradeable" failed because of "SomeReason": not yet'
