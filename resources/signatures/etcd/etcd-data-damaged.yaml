id: etcd-data-damaged
name: An etcd member's data is damaged
title: An etcd member's data is damaged
area: etcd
severity: critical
role: cause
tags: [etcd-failure, pod-cause]
match:
  - in: [pod, operator]
    logs: [etcd, etcd-member]
    literal:
      - 'walpb: crc mismatch'
      - 'wal: crc mismatch'
      - failed to recover v3 backend from snapshot
      - Was the raft log corrupted
      - 'freepages: failed to get all reachable pages'
      - "snap: snapshot file doesn't exist"
      - 'wal: max entry size limit exceeded'
      - alarm:CORRUPT
      - found data inconsistency with peers
      - failed to find database snapshot file
meaning: >-
  The member cannot read its log or database, typically after a power loss on storage that does not honour flushes.
remedies:
  - risk: high
    takesDown: etcd-member
    text: Replace this member by the documented procedure, so that it copies the data from the others.
    preconditions:
      - text: there is a fresh etcd backup
  - risk: do-not
    text: Delete data on more than one member, or restore a backup while a majority still works.
collect:
  - text: A must-gather, for the members' logs and health
    command: oc adm must-gather
    unlessHeld: pod-logs
  - text: If the API does not answer, the member's log over SSH
    command: ssh core@{{node}} 'sudo crictl logs --tail=500 $(sudo crictl ps -aq --latest --name "^etcd$")'
    unlessHeld: pod-logs
examples:
  match:
    - '{"level":"panic","msg":"failed to recover v3 backend from snapshot"}'
