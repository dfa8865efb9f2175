id: node-selinux-denial
name: SELinux keeps a system service from running
title: SELinux keeps a system service from running
area: nodes
severity: warning
role: cause
tags: [node-fault, join-failure]
match:
  - logs: [kubelet, crio]
    literal: Failed at step EXEC
    pattern: 'Failed at step EXEC spawning \S+ Permission denied'
  - in: [paste]
    literal: permissive=0
    pattern: 'avc: +denied .*comm="\(?(?:kube\w+|crio|conmon|systemd|rpm-ostree|NetworkManager|ovs[\w-]*).*permissive=0'
meaning: A file has the wrong label, or a locally changed policy did not take the release's update.
remedies:
  - risk: read-only
    text: See whether the policy was changed locally.
    command: ssh core@{{node}} sudo ostree admin config-diff
  - risk: do-not
    text: Turn SELinux off.
examples:
  match:
    - 'kubelet.service: Failed at step EXEC spawning /usr/bin/kubelet: Permission denied'
