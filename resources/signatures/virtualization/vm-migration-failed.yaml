id: vm-migration-failed
name: A live migration fails
title: A live migration fails
quotesError: true
area: virtualization
severity: warning
role: cause
kind: broad
tags: [drain-blocker]
yieldsTo: [any]
explainedBy:
  - causes: [vm-migration-too-slow, vm-migration-no-target]
    when: began-no-later
match:
  - in: [resource, event]
    literal:
      - Live migration failed
      - 'migration uid '
    pattern: 'Live migration failed|migration uid \S+ failed'
meaning: The guest normally runs on at its source. The logs of the two virt-launcher pods have the reason.
remedies:
  - risk: read-only
    text: See the migrations and their phases.
    command: oc get virtualmachineinstancemigrations -A
collect:
  - text: A must-gather with the virtualization plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: virtualization-logs
examples:
  match:
    - "Live migration failed error encountered during MigrateToURI3 libvirt api call: virError(Code=1, Domain=7, Message='internal error: client socket is closed')"
