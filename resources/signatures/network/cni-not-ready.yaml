id: cni-not-ready
name: A node's pod network has not started
title: '{{nodes ?? A node}} {{is/are}} NotReady, because {{its/their}} pod network has not started'
area: network
severity: critical
role: cause
kind: broad
tags: [node-down]
requires: [host-is-not-bootstrap]
while: [node-not-ready]
clearedBy: 'NodeReady|just became ready|Started container'
grace: 10m
explainedBy:
  - causes: [cni-fault]
    when: same-node
  - causes: [image-pull-failure, csr-pending, crio-storage-damaged, kubelet-config-rejected]
    when: same-node
match:
  - in: [node, operator, event]
    literal: NetworkPluginNotReady
    pattern: 'NetworkPluginNotReady[^)\n]*'
  - in: [node, operator, event]
    literal:
      - o CNI configuration file in
      - cni plugin not initialized
    unless: NetworkPluginNotReady
meaning: >-
  The kubelet runs, but the network plug-in has not written its configuration, so no ordinary pod can start there. The
  plug-in's own pods use the host's network; the reason is in their logs.
harmless: For a minute or two after boot.
remedies:
  - risk: read-only
    text: Find the network pods on that node that are not ready.
    command: oc get pods -A -o wide --field-selector spec.nodeName={{node}} | grep -E 'ovn|sdn|multus'
  - risk: do-not
    text: Restart all network pods together, or reboot a master while another one is down.
collect:
  - text: The logs of the network plug-in's and Multus's pods on that node
    command: oc adm inspect clusteroperator/network
    unlessHeld: pod-logs
examples:
  match:
    - 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: no CNI configuration file in /etc/kubernetes/cni/net.d/.'
    - No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?
  noMatch:
    - kubelet is posting ready status
