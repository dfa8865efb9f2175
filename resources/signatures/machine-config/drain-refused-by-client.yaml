id: drain-refused-by-client
name: A manual drain stops at pods that it may not delete
title: A manual drain stops at pods that it may not delete
area: machine-config
severity: warning
role: cause
match:
  - in: [paste]
    literal:
      - cannot delete Pods with local storage
      - cannot delete DaemonSet-managed Pods
      - cannot delete Pods not managed by
      - cannot delete Pods declare no controller
      - cannot delete Pods that declare no controller
meaning: >-
  oc does not delete pods that would lose data or never come back unless it is told to. The node stays cordoned.
remedies:
  - risk: high
    takesDown: node
    text: Repeat the drain with the flag that the error names. Scratch data and pods without a controller are lost.
    preconditions:
      - text: the owners of the listed pods accept that
examples:
  match:
    - 'cannot delete Pods with local storage (use --delete-emptydir-data to override): shop/db-0'
