id: setting-causes-error
name: A setting that was just changed causes an error
title: A setting that was just changed causes an error
area: general
severity: warning
role: cause
tags: [pod-cause]
per: [culprit]
check: walk
meaning: The failure began just after this field was changed, and its error repeats the name or the value.
remedies:
  - risk: read-only
    text: See who has set what.
    command: oc -n {{culpritNamespace}} get {{culpritKind}} {{culpritName}} -o jsonpath='{range .metadata.managedFields[*]}{.time}{" "}{.manager}{"\n"}{end}'
  - risk: low
    takesDown: nothing
    unless: change-reaches-masters
    text: >-
      Correct the value, or put the earlier one back. The pods that read it are replaced. If a GitOps tool or Helm
      manages the object, change it there, or the fix will be undone.
  - risk: high
    takesDown: masters
    when: change-reaches-masters
    text: >-
      Correct the value, or put the earlier one back. A change to this setting restarts the API servers or
      reboots the nodes, one at a time.
    preconditions:
      - text: the right value is known, and whoever made the change agrees
