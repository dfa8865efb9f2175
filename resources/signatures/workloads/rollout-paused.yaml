id: rollout-paused
name: A rollout is paused
title: A rollout is paused
area: workloads
severity: warning
role: cause
per: [culprit]
check: walk
meaning: The template has changed, but no pod gets the change while the Deployment is paused.
harmless: If someone is holding the change back on purpose.
remedies:
  - risk: low
    takesDown: nothing
    text: Find out why it was paused. If the new version is wanted, resume it.
    command: oc -n {{culpritNamespace}} rollout resume {{culpritKind}} {{culpritName}}
