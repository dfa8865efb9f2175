id: failing-without-message
name: An object fails, and its message is not in the snapshot
title: '{{subjects ?? An object}} {{is/are}} {{state}}'
area: general
severity: warning
role: symptom
grace: 10m
per: [state]
check: unexplained-state
explainedBy:
  - causes: [node-down, etcd-failure, control-plane-failure, outside-failure]
    when: began-no-later
    because: Every operator depends on the nodes and the control plane.
  - causes: [node-update-failure, render-failure, template-failure, pool-failure, drain-blocker]
    when: same-pool
  - causes: [network-failure, ingress-failure, storage-failure, cloud-failure, scheduling-failure]
    when: same-operator
meaning: The input shows the state but not the reason, as a table does.
collect:
  - text: The same objects in full
    command: oc get clusteroperators,machineconfigpools,nodes -o yaml
