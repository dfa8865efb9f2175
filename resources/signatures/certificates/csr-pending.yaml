id: csr-pending
name: Nodes' CSRs wait for approval
title: Requests for kubelet {{purpose}} certificates wait for approval
area: certificates
severity: critical
role: cause
tags: [join-failure]
clearedBy: 'csr-\w+ approved'
grace: 5m
per: [purpose]
check: csr-pending
explainedBy:
  - causes: [csr-approver-refuses]
    because: The approver leaves a request pending that it cannot match.
match:
  - in: [paste]
    literal: node-bootstrapper
    pattern: 'node-bootstrapper\s+(?:\S+\s+)?Pending'
    unless: '^csr-\w+ +(?:\d+s|[0-4]m\w*)\s'
    values:
      purpose: client
  - in: [paste]
    literal: 'system:node:'
    pattern: 'system:node:\S+\s+(?:\S+\s+)?Pending'
    unless: 'localhost|^csr-\w+ +(?:\d+s|[0-4]m\w*)\s'
    values:
      purpose: serving
meaning: >-
  Without a client certificate a node cannot join or report; without a serving one, its logs and metrics are out of
  reach. Only requests that match a Machine are approved automatically, and none after the cluster was off across a
  rotation.
harmless: For a few minutes while a node joins.
remedies:
  - risk: read-only
    text: List the requests and who made them.
    command: oc get csr
  - risk: high
    takesDown: nothing
    text: Approve each request that you have verified. A second round, for serving certificates, follows.
    command: oc adm certificate approve {{csr}}
    preconditions:
      - text: the node's name in the request is a host of this cluster, and not localhost
  - risk: do-not
    text: Approve all requests unread. Approval hands out a node's credentials.
examples:
  match:
    - csr-abcde   41m   kubernetes.io/kube-apiserver-client-kubelet   system:serviceaccount:openshift-machine-config-operator:node-bootstrapper   <none>   Pending
  noMatch:
    - csr-abcde   41m   kubernetes.io/kubelet-serving   system:node:worker-1   <none>   Approved,Issued
