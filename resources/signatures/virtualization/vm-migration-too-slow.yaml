id: vm-migration-too-slow
name: A live migration does not finish in time
title: A live migration does not finish in time
area: virtualization
severity: warning
role: cause
tags: [drain-blocker]
match:
  - in: [resource, event]
    logs: [compute]
    literal:
      - Live migration stuck for
      - Live migration is not completed after
      - 'Aborting migration: stuck for'
meaning: >-
  The guest changes its memory faster than the network copies it, or the connection stalls. The migration is given up,
  and the guest runs on where it was.
remedies:
  - risk: low
    text: >-
      Migrate at a quiet time, or use a MigrationPolicy that allows auto-converge or a longer completionTimeoutPerGiB.
      Check the bandwidth and MTU of the migration network.
  - risk: high
    takesDown: nothing
    text: Allow post-copy for this guest. A network failure during that phase crashes it.
    preconditions:
      - text: its owner accepts that risk
collect:
  - text: A must-gather with the virtualization plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: virtualization-logs
examples:
  match:
    - Live migration is not completed after 800 seconds and has been aborted
