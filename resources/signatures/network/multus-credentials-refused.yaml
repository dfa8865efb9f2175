id: multus-credentials-refused
name: The API refuses the credentials of Multus on a node
title: The API refuses the credentials of Multus on a node
area: network
severity: warning
role: cause
tags: [pod-cause, cni-fault]
clearedBy: Started container
match:
  - in: [event]
    literal:
      - 'error getting pod: Unauthorized'
      - 'error waiting for pod: Unauthorized'
meaning: >-
  Multus keeps its own kubeconfig or certificate on each node. It has expired or was signed by an earlier key, so no
  new pod gets a network there.
remedies:
  - risk: read-only
    text: Look at the Multus pods, and for waiting requests.
    command: oc -n openshift-multus get pods -o wide; oc get csr
  - risk: low
    text: >-
      Delete the Multus pod of that one node, so that it writes its credentials anew. Running pods keep their network.
examples:
  match:
    - 'Multus: [shop/db-0]: error getting pod: Unauthorized'
