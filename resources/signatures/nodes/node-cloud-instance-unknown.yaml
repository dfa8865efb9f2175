id: node-cloud-instance-unknown
name: The cloud does not know a node by its name
title: The cloud does not know {{nodes ?? a node}} by {{its/their}} name
area: nodes
severity: critical
role: cause
tags: [node-fault, join-failure, cloud-failure]
while: [node-not-ready]
clearedBy: 'NodeReady|just became ready|Successfully registered node'
match:
  - in: [event, operator]
    logs: [kubelet, cloud-controller-manager]
    literal:
      - failed to get instance ID from cloud provider
      - failed to get instance metadata for node
      - Unable to find VM by UUID
      - could not init cloud provider
  - in: [event, operator]
    logs: [kubelet, cloud-controller-manager]
    literal: No VM found
    near: '(?i)node|cloud|vsphere|kubelet'
meaning: The provider looks the instance up by host name or UUID and finds none, or cannot start with its settings.
remedies:
  - risk: read-only
    text: Compare the host's name with the instance's, and check the cloud provider's ConfigMap.
examples:
  match:
    - 'failed to get instance ID from cloud provider: instance not found'
