id: operator-unmanaged
name: An operator was told not to manage its component
title: The {{kind}} operator is set to Unmanaged
area: upgrade
severity: warning
role: cause
kind: advisory
tags: [upgrade-blocker]
per: [kind]
check: operator-unmanaged
explainedBy:
  - causes: [setting-causes-error]
    when: same-operator
    because: This is why the operator has not undone that edit.
meaning: It neither repairs nor upgrades its component, and its status may be out of date.
remedies:
  - risk: high
    takesDown: masters
    text: Set managementState to Managed. Every manual change to the component is undone at once.
    preconditions:
      - text: it is known why it was set
