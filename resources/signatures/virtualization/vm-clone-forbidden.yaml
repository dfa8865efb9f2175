id: vm-clone-forbidden
name: A disk may not be cloned from another namespace
title: 'A disk may not be cloned from the namespace {{sourceNamespace}}'
area: virtualization
severity: warning
role: cause
match:
  - in: [resource, event]
    literal: has insufficient permissions in clone source namespace
    pattern: 'insufficient permissions in clone source namespace (?P<sourceNamespace>[\w-]+)'
meaning: >-
  The user, or for a VirtualMachine its service account, needs the right to create datavolumes/source in the namespace
  of the source.
remedies:
  - risk: low
    text: Bind a role with just that right to the account, in the namespace of the source.
collect:
  - text: A must-gather with the virtualization plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: virtualization-logs
examples:
  match:
    - User system:serviceaccount:shop:default has insufficient permissions in clone source namespace golden
