id: install-still-waiting
name: The installer's log ends while it waits
title: The installer is still waiting for {{purpose}}
area: install
severity: warning
role: symptom
while: [install-unfinished]
check: install-still-waiting
explainedBy:
  - causes: [any]
    because: The installer waits until that is put right.
meaning: >-
  The log shows neither success nor an error after this step, so the installation has not finished. The installer was
  still running, or was stopped.
collect:
  - text: Until bootstrapping is complete, the logs of the bootstrap host and the masters, which may hold secrets and must be sent securely
    command: openshift-install gather bootstrap
    unlessHeld: journals
  - text: Once the API answers, a must-gather
    command: oc adm must-gather
    unlessHeld: operators
