id: vm-migration-no-target
name: No node can take a virtual machine that is to migrate
title: 'No node can take virtual machine {{guest}}, which is to migrate'
area: virtualization
severity: warning
role: cause
kind: broad
tags: [drain-blocker]
explainedBy:
  - causes: [scheduling-failure]
    when: began-no-later
match:
  - in: [resource, event]
    logs: [virt-controller]
    literal: Migration target pod for VMI
    pattern: 'Migration target pod for VMI \[(?P<guest>[^\]]+)\] is currently unschedulable'
meaning: >-
  The target needs room for a second copy of the guest, and its networks and devices. With the CPU model host-model it
  must also have every CPU feature of the node where the guest was started.
remedies:
  - risk: read-only
    text: Read the scheduler's reasons for the pending virt-launcher pod.
    command: oc get events -A --field-selector reason=FailedScheduling
  - risk: low
    text: >-
      Make room on a like node. Where the processors differ, set a CPU model that all nodes have, which counts from
      the next start of the guest.
collect:
  - text: A must-gather with the virtualization plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: virtualization-logs
examples:
  match:
    - Migration target pod for VMI [shop/db] is currently unschedulable.
