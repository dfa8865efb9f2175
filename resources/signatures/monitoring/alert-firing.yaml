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
meaning: No signature knows more about this alert than its own description.
