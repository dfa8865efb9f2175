id: mco-cgroup-v1-blocks-upgrade
name: cgroup v1 blocks the next minor upgrade
title: cgroup v1 blocks the next minor upgrade
area: upgrade
severity: warning
role: cause
kind: advisory
tags: [upgrade-blocker]
match:
  - in: [upgrade-gate, cluster-version]
    literal:
      - using deprecated cgroup v1
      - ClusterOnCgroupV1
meaning: 4.19 supports only cgroup v2.
remedies:
  - risk: high
    takesDown: masters
    text: Set cgroupMode to v2 in nodes.config/cluster. Every node reboots.
    preconditions:
      - text: the workloads, old Java runtimes above all, support cgroup v2
examples:
  match:
    - Cluster is using deprecated cgroup v1, which is removed in 4.19.
