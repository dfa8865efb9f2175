id: cloud-resource-missing
name: A template, image or network that machines need does not exist
title: A template, image or network that machines need does not exist
area: machines
severity: critical
role: cause
tags: [cloud-failure]
match:
  - in: ['*']
    logs: [machine-controller, openshift-install]
    literal:
      - InvalidAMIID
      - InvalidSubnetID
      - InvalidGroup.NotFound
      - no subnet IDs were found
      - template not found, specify valid value
      - ResourceGroupNotFound
  - in: ['*']
    logs: [machine-controller, openshift-install]
    literal: "' not found"
    pattern: "(?:datastore|datacenter|folder|network|resource pool|cluster|vm) '[^']+' not found"
meaning: >-
  The MachineSet or install-config names something that was renamed or deleted, or that this account cannot see.
remedies:
  - risk: low
    text: Correct the name, or restore the resource.
examples:
  match:
    - "unable to get datastore: datastore 'fast01' not found"
