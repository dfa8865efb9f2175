id: vsphere-blocks-upgrade
name: The vSphere environment is too old for the next minor upgrade
title: The vSphere environment is too old for the next minor upgrade
area: upgrade
severity: warning
role: cause
kind: advisory
tags: [upgrade-blocker]
match:
  - in: [upgrade-gate, cluster-version]
    literal:
      - VSphereProblemDetectorControllerUpgradeable
      - VMwareVSphereControllerUpgradeable
    pattern: 'ControllerUpgradeable: .*(?:hardware version|ESXi|vCenter|found existing unsupported).*'
meaning: >-
  The storage driver needs a newer virtual hardware version, ESXi or vCenter, or a third party's driver is in its way.
remedies:
  - risk: high
    takesDown: masters
    text: Upgrade what the message names. A node must be drained and powered off to change its hardware version.
examples:
  match:
    - 'VMwareVSphereControllerUpgradeable: node worker-1 has hardware version vmx-13, which is below the minimum required version 15'
