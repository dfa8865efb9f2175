id: vm-storage-profile-incomplete
name: No access mode is known for the volume of a virtual machine
title: No access mode is known for the volume of a virtual machine
area: virtualization
severity: warning
role: cause
tags: [storage-failure]
match:
  - in: [resource, event]
    literal: missing accessMode and
meaning: >-
  The DataVolume leaves the modes to the storage profile of its class. There is no default class, or the importer does
  not know this provisioner and its profile is empty.
remedies:
  - risk: read-only
    text: Look at the classes and their profiles.
    command: oc get storageclasses; oc get storageprofiles -o yaml
  - risk: low
    text: >-
      Mark a class as the default, fill in claimPropertySets of its StorageProfile, or state accessModes and
      volumeMode in the DataVolume.
collect:
  - text: A must-gather with the virtualization plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: virtualization-logs
examples:
  match:
    - 'ErrClaimNotValid: PVC spec is missing accessMode and no storageClass to choose profile'
