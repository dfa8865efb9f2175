id: network-sdn-blocks-upgrade
name: OpenShift SDN blocks the next minor upgrade
title: OpenShift SDN blocks the next minor upgrade
area: upgrade
severity: warning
role: cause
kind: advisory
tags: [upgrade-blocker]
match:
  - in: [upgrade-gate, cluster-version]
    literal: Cluster is configured with OpenShiftSDN
meaning: 4.17 has only OVN-Kubernetes.
remedies:
  - risk: high
    takesDown: masters
    text: Migrate to OVN-Kubernetes first. Every node reboots, and traffic is interrupted.
examples:
  match:
    - Cluster is configured with OpenShiftSDN, which is not supported in the next version.
