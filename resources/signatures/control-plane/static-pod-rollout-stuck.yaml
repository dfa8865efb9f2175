id: static-pod-rollout-stuck
name: A control-plane revision does not start on a master
title: A new revision of {{subjects ?? the control plane}} does not start on a master
area: control-plane
severity: warning
role: cause
kind: broad
tags: [control-plane-failure]
grace: 20m
explainedBy:
  - causes: [node-down]
    when: names-node
  - causes: [etcd-failure, network-failure, node-fault]
    when: began-no-later
match:
  - in: [operator]
    literal:
      - nodes are failing on revision
      - static pod lifecycle failure
      - Missing operand on node
      - 'missing required resources:'
      - NodeInstallerDegraded
      - StaticPodsDegraded
      - InstallerPodContainerWaitingDegraded
      - InstallerPodNetworkingDegraded
meaning: >-
  The installer pod failed, or the pod that it wrote does not come up. The operator leaves the other masters on the
  old revision meanwhile.
harmless: During installation, and while that master reboots.
remedies:
  - risk: read-only
    text: Find the failed installer or static pod.
    command: oc get pods -A -o wide | grep -E 'installer-|kube-apiserver-|etcd-'
  - risk: do-not
    text: Force a new revision while another master is unhealthy.
examples:
  match:
    - 'NodeInstallerDegraded: 1 nodes are failing on revision 12:'
