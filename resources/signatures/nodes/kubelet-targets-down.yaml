id: kubelet-targets-down
name: Monitoring cannot reach any kubelet
title: Monitoring cannot reach any kubelet
area: nodes
severity: warning
role: symptom
explainedBy:
  - causes: [csr-pending, kubelet-serving-cert-missing, network-failure, node-down]
    when: began-no-later
match:
  - in: [alert]
    literal: KubeletDown
meaning: >-
  If the nodes are Ready, the kubelets run, and Prometheus cannot reach port 10250 or does not accept their serving
  certificates.
remedies:
  - risk: read-only
    text: Look at the nodes, and for waiting requests.
    command: oc get nodes; oc get csr
references:
  - title: Runbook KubeletDown
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeletDown.md
examples:
  match:
    - KubeletDown is firing
