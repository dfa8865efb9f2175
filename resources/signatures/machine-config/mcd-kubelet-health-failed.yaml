id: mcd-kubelet-health-failed
name: The daemon gets no answer from its kubelet
title: The daemon gets no answer from its kubelet
area: machine-config
severity: warning
role: symptom
while: [node-not-ready]
grace: 10m
explainedBy:
  - causes: [node-fault, node-down]
    when: same-node
match:
  - in: [alert]
    logs: [machine-config-daemon]
    literal:
      - kubelet health check has failed
      - kubelet health failure threshold reached
      - KubeletHealthState
meaning: The kubelet on that node is stopped or restarting. Its journal says why.
harmless: A few times around a restart.
examples:
  match:
    - 'kubelet health check has failed 3 times: connection refused'
