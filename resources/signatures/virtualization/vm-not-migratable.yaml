id: vm-not-migratable
name: A virtual machine cannot be migrated live
title: A virtual machine cannot be migrated live
quotesError: true
area: virtualization
severity: warning
role: cause
kind: advisory
match:
  - in: [resource, event]
    literal:
      - EvictionStrategy is set but vmi is not migratable
      - Cannot migrate VMI, Reason
    pattern: '(?:vmi is not migratable; |Cannot migrate VMI, Reason: \w+, Message: )(?P<error>[^\n]*)'
  - in: [paste]
    literal: cannot migrate VMI
    pattern: 'cannot migrate VMI:? (?P<error>(?:PVC|with|which)[^\n]*)'
    unless: 'is not migratable;|Cannot migrate VMI, Reason'
  - in: [alert]
    literal: VMCannotBeEvicted
meaning: >-
  Live migration needs ReadWriteMany disks, masquerade or a migratable binding on the pod network, and no devices of
  the host. A guest that lacks one of these and is set to LiveMigrate holds up every drain of its node.
harmless: Until its node has to be drained.
remedies:
  - risk: low
    text: >-
      Set its evictionStrategy to LiveMigrateIfPossible, so that maintenance stops it instead of waiting, or move its
      disks to ReadWriteMany storage. Either counts from its next start.
  - risk: do-not
    text: Delete its virt-launcher pod. That stops the guest at once.
collect:
  - text: A must-gather with the virtualization plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: virtualization-logs
examples:
  match:
    - 'EvictionStrategy is set but vmi is not migratable; cannot migrate VMI: PVC db-root is not shared, live migration requires that all PVCs must be shared (using ReadWriteMany access mode)'
