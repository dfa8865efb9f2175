id: alert-firing
name: An alert is firing
title: Alert {{alert}} is firing
area: monitoring
severity: warning
role: symptom
per: [alert]
check: unexplained-alert
explainedBy:
  - causes: [node-down]
    when: same-node
  - causes: [pod-failure]
    when: same-pod
  - causes: [pod-failure, pod-cause, any]
    when: same-namespace
meaning: The alert’s own description is all that is known of it.
