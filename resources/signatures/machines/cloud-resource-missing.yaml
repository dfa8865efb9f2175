id: cloud-resource-missing
name: A template, image or network does not exist in the cloud or hypervisor
title: A template, image or network does not exist in the cloud or hypervisor
quotesError: true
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
    pattern: "(?P<error>(?:datastore|datacenter|folder|network|resource pool|cluster|vm) '[^']+' not found)"
meaning: The request names something that was renamed or deleted, or that this account cannot see.
remedies:
  - risk: low
    takesDown: nothing
    text: Restore the resource, or correct its name in the workers' MachineSet or in install-config.yaml.
  - risk: high
    takesDown: masters
    text: >-
      If the name stands in the cloud provider's config or the ControlPlaneMachineSet, correct it there. The first
      reboots every node, and the second, if it is active, replaces the masters.
    preconditions:
      - text: there is a fresh etcd backup, and a maintenance window
examples:
  match:
    - "unable to get datastore: datastore 'fast01' not found"
