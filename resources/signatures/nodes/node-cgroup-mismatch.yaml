id: node-cgroup-mismatch
name: A node's cgroup setup does not suit the kubelet or a workload
title: A node's cgroup setup does not suit the kubelet or a workload
area: nodes
severity: critical
role: cause
tags: [node-fault, pod-cause, join-failure]
match:
  - in: [node, pod, event]
    logs: [kubelet]
    literal:
      - cgroup v1 support is unsupported
      - is different from docker cgroup driver
      - did not receive slice as parent
      - has some missing controllers
      - has some missing paths
      - not run on a host using cgroup v1
meaning: >-
  The kernel's cgroup version or driver is not the one that the configuration expects, mostly because of left-over
  kernel arguments.
remedies:
  - risk: read-only
    text: Read the node's arguments and cgroup version.
    command: ssh core@{{node}} 'cat /proc/cmdline; stat -fc %T /sys/fs/cgroup'
examples:
  match:
    - cri-o configured with systemd cgroup manager, but did not receive slice as parent
