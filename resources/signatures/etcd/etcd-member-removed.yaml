id: etcd-member-removed
name: An etcd member's data does not belong to the cluster
title: The etcd member of {{nodes ?? a master}} stops, because its data does not belong to the cluster
area: etcd
severity: critical
role: cause
tags: [etcd-failure, pod-cause]
match:
  - in: [pod, operator]
    logs: [etcd, etcd-member]
    literal:
      - has been permanently removed from the cluster
      - member count is unequal
      - dataDir has been destroyed and must be removed from the cluster
  - in: [pod, operator]
    logs: [etcd, etcd-member]
    literal:
      - cluster ID mismatch
      - has already been bootstrapped
    near: '(?i)etcd|raft|member'
meaning: A master was replaced, restored or installed again, and its data and the member list no longer agree.
remedies:
  - risk: high
    takesDown: etcd-member
    unless: bootstrapping
    text: Remove the old member and let the operator add it again, by the documented procedure.
    preconditions:
      - text: there is a fresh etcd backup
  - risk: high
    takesDown: nothing
    when: bootstrapping
    text: Bootstrapping has not finished, so the cluster holds nothing yet. Install the bootstrap host and all masters afresh, together and on empty disks.
    preconditions:
      - text: the installation has never completed
        fact: install-unfinished
collect:
  - text: A must-gather, for the members' logs and health
    command: oc adm must-gather
    unlessHeld: pod-logs
  - text: If the API does not answer, the member's log over SSH
    command: ssh core@{{node}} 'sudo crictl logs --tail=500 $(sudo crictl ps -aq --latest --name "^etcd$")'
    unlessHeld: pod-logs
examples:
  match:
    - the member has been permanently removed from the cluster
