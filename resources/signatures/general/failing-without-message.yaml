id: failing-without-message
name: An object fails, and its message was not collected
title: '{{subjects ?? An object}} {{is/are}} failing'
area: general
severity: warning
role: symptom
grace: 10m
per: [place]
check: unexplained-state
explainedBy:
  - causes: [node-down, etcd-failure, control-plane-failure, outside-failure]
    when: began-no-later
    because: Every operator depends on the nodes and the control plane.
  - causes: [node-update-failure, render-failure, template-failure, pool-failure, drain-blocker]
    when: same-pool
  - causes: [network-failure]
    when: began-no-later
    because: These operators depend on the pod network.
    operators: [dns, openshift-apiserver, ingress, authentication, console, monitoring, image-registry, marketplace]
  - causes: [ingress-failure]
    when: began-no-later
    because: These operators depend on the routers.
    operators: [ingress, authentication, console]
  - causes: [storage-failure, cloud-failure, scheduling-failure]
    when: same-operator
meaning: The output shows the state, but not the reason for it.
collect:
  - text: The same objects in full
    command: oc get clusteroperators,machineconfigpools,nodes -o yaml
