id: olm-operatorgroup-wrong
name: A namespace does not have exactly one suitable OperatorGroup
title: A namespace does not have exactly one suitable OperatorGroup
area: olm
severity: warning
role: cause
per: [namespace]
match:
  - in: [resource, event]
    literal:
      - csv in namespace with no operatorgroups
      - namespace with multiple operatorgroups
      - more than one operator group(s) are managing
      - no operator group found that is managing
      - InstallModeType not supported
      - intersecting operatorgroups provide the same apis
meaning: An operator installs only where there is one group, whose target namespaces it supports.
remedies:
  - risk: high
    takesDown: nothing
    text: Keep one group. Its scope applies to every operator in the namespace.
examples:
  match:
    - csv created in namespace with multiple operatorgroups, can't pick one automatically
