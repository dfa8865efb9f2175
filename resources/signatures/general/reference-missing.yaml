id: reference-missing
name: An object names another that does not exist
title: An object names another that does not exist
area: general
severity: warning
role: cause
tags: [pod-cause]
per: [missingNamespace, missing]
check: walk
meaning: >-
  It cannot work until the other is there. Either the name is mistyped, or the object was deleted or was never
  created.
remedies:
  - risk: read-only
    text: See which ones there are.
    command: oc -n {{missingNamespace}} get {{missingKind}}
  - risk: low
    unless: change-reaches-masters
    text: >-
      Create {{missing}}, or correct the name. If a GitOps tool or Helm manages the object, change it there, or the
      fix will be undone.
  - risk: high
    takesDown: masters
    when: change-reaches-masters
    text: >-
      Create {{missing}}, or correct the name. A change to this setting restarts the API servers or
      reboots the nodes, one at a time.
    preconditions:
      - text: the right value is known, and whoever made the change agrees
