id: boot-image-blocks-upgrade
name: An old boot image blocks the next minor upgrade
title: An old boot image blocks the next minor upgrade
area: upgrade
severity: warning
role: cause
kind: advisory
tags: [upgrade-blocker]
match:
  - in: [upgrade-gate, cluster-version]
    literal: ClusterBootImageSkewError
  - in: [upgrade-gate, cluster-version]
    literal: boot image version
    pattern: 'boot image version \S+.* which is below the minimum required'
meaning: >-
  New machines start from the boot image and then update. One this old may not be able to reach the next release.
  Running nodes are not affected.
remedies:
  - risk: low
    takesDown: nothing
    text: >-
      Update the boot images of the workers' MachineSets and of any PXE or ISO setup, or let the operator manage them.
      If you update them by hand, record the version under bootImageSkewEnforcement of the MachineConfiguration.
examples:
  match:
    - Upgrades have been disabled because the cluster is using OCP boot image version 4.10.3, which is below the minimum required version 4.13.0
