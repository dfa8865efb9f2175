id: mco-cloud-config-missing
name: The cloud provider's ConfigMap is missing
title: The cloud provider's ConfigMap is missing
area: machine-config
severity: critical
role: cause
match:
  - in: [operator]
    literal: configmap is required on platform
meaning: The Infrastructure object calls for a cloud configuration that does not exist, so nothing can be rendered.
remedies:
  - risk: high
    takesDown: masters
    text: >-
      Restore the ConfigMap in openshift-config from a backup. If one byte differs from before, every node reboots.
examples:
  match:
    - openshift-config-managed/kube-cloud-config configmap is required on platform Azure but not found
