id: cloud-quota-exceeded
name: The cloud has no quota or capacity left
title: The cloud has no quota or capacity left
area: machines
severity: critical
role: cause
tags: [cloud-failure]
match:
  - in: ['*']
    logs: [machine-controller, openshift-install]
    literal:
      - VcpuLimitExceeded
      - requested more vCPU capacity
      - InsufficientInstanceCapacity
      - InstanceLimitExceeded
      - AddressLimitExceeded
      - VpcLimitExceeded
      - ZONE_RESOURCE_POOL_EXHAUSTED
      - SkuNotAvailable
      - ZonalAllocationFailed
      - MissingQuota
      - No valid host was found
      - InsufficientFreeAddressesInSubnet
      - TooManyLoadBalancers
      - exceeding approved
  - in: ['*']
    logs: [machine-controller, openshift-install]
    literal:
      - QUOTA_EXCEEDED
      - QuotaExceeded
      - Quota exceeded
    near: '(?i)machine|instance|install|cloud|aws|azure|gcp|google|vsphere|vcenter|openstack|ec2|terraform|provision|status ?code'
meaning: The account's limit is reached, or the zone cannot supply this type of instance.
remedies:
  - risk: low
    takesDown: nothing
    text: Raise the quota, or choose another type or zone in the workers' MachineSet or in install-config.yaml.
examples:
  match:
    - 'error launching instance: VcpuLimitExceeded: You have requested more vCPU capacity than your current limit'
